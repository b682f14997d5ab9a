# What `cmake --install` and the Debian package hold. Every path is relative, so any prefix works.
include(GNUInstallDirs)

add_custom_command(
  OUTPUT closeout.1.gz closeout.bash
  COMMAND closeout help --man > closeout.1
  COMMAND gzip --force --best --no-name closeout.1
  COMMAND closeout completion > closeout.bash
  DEPENDS closeout)
add_custom_target(manual ALL DEPENDS closeout.1.gz closeout.bash)

install(TARGETS closeout closeout-sim)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/closeout.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/closeout.bash RENAME closeout
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES closeout.service DESTINATION lib/systemd/system)
install(FILES closeout.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/closeout)

# Laid out as in the source, so that the manual's links hold.
file(GLOB front_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
install(FILES ${front_pages} TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES alerts.yml closeout.conf closeout.service compose.yaml Dockerfile kubernetes.yaml
              read-only-role.sql DESTINATION ${CMAKE_INSTALL_DOCDIR}/deploy)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT
    "Closeout maintainers <maintainers@users.noreply.closeout.example>")
set(CPACK_PACKAGE_DESCRIPTION
    "Closeout records each write to Stripe, and settles those whose outcome is\n\
unknown from webhooks and lists. It keeps its state in PostgreSQL.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, init-system-helpers, passwd, procps, tzdata")
# Only the demo and the private database need a server on this machine.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "postgresql (>= 15)")
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA CONFIGURE_DEPENDS debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
