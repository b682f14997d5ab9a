# shellcheck shell=bash
# Set-up that the scripts in deploy, tests and .ci share. Source it from the project's root.

build_packages=(gcc libc6-dev cmake ninja-build pkg-config libglib2.0-dev libcjson-dev libssl-dev
    libcurl4-openssl-dev libmicrohttpd-dev libgnutls28-dev libpq-dev postgresql ca-certificates
    tzdata curl libcsv-dev libxml2-dev libcjose-dev libjansson-dev)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes -qq --no-install-recommends "$@" >&2
}

# Closeout runs PostgreSQL itself, so a first install should not start a system-wide server too.
install_postgresql_without_cluster() {
    local override=/etc/postgresql-common/createcluster.d/closeout-install.conf status=0
    apt_install postgresql-common
    as_root mkdir -p "${override%/*}"
    echo 'create_main_cluster = false' | as_root tee "$override" >/dev/null
    apt_install postgresql || status=$?
    as_root rm "$override"
    return "$status"
}

# Debian starts and enables a system-wide PgBouncer, but the tests run their own.
turn_off_system_pgbouncer() {
    as_root sh -c 'invoke-rc.d pgbouncer stop && update-rc.d pgbouncer disable' >&2 ||
        echo "Debian's pgbouncer service could not be turned off. The tests do not use it." >&2
}

# Installs whichever of the build's packages, and of the arguments, are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install the like of these yourself: ${build_packages[*]} $*" >&2
        return
    fi
    local package missing=()
    for package in "${build_packages[@]}" "$@"; do
        case $package in
        postgresql) compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null && continue ;;
        nodejs) command -v node >/dev/null && continue ;;
        npm) command -v npm >/dev/null && continue ;;
        esac
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    if [[ " ${missing[*]} " == *" postgresql "* ]]; then install_postgresql_without_cluster; fi
    apt_install "${missing[@]}"
    if [[ " ${missing[*]} " == *" pgbouncer "* ]]; then turn_off_system_pgbouncer; fi
}

# Puts promtool on the PATH. It is taken out of Debian's package, since installing that would start
# a Prometheus server.
provide_promtool() {
    local folder=$PWD/build/promtool
    PATH=$PATH:$folder/usr/bin
    command -v promtool >/dev/null && return
    mkdir -p "$folder"
    apt-cache show prometheus &>/dev/null || as_root apt-get update -qq >&2
    env --chdir="$folder" apt-get download -qq prometheus >&2
    dpkg-deb --fsys-tarfile "$folder"/prometheus_*.deb | tar -x -C "$folder" ./usr/bin/promtool
    rm "$folder"/prometheus_*.deb
}

install_node_modules() {
    if [[ tests/package-lock.json -nt tests/node_modules/.package-lock.json ]]; then
        (cd tests && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error)
    fi
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1 launcher
    shift
    launcher=$(command -v ccache || true)
    cmake -S . -B "$folder" -G Ninja -DCMAKE_C_COMPILER_LAUNCHER="$launcher" "$@" >/dev/null
}

# build FOLDER [CMAKE OPTION...]
build() {
    echo "Building in $1" >&2
    configure "$@"
    CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 ninja -C "$1" -j "$(nproc)" --quiet >&2
}

# Starts a throwaway PostgreSQL that stops when the script ends, and exports its address as
# CLOSEOUT_TEST_DATABASE. The arguments are its settings, as NAME=VALUE. Its files go under
# $postgresql_parent, or /tmp.
start_postgresql() {
    postgresql_folder=$(mktemp -d "${postgresql_parent:-/tmp}/closeout-pg-XXXXXX")
    trap stop_postgresql EXIT
    if ((EUID == 0)); then chown postgres "$postgresql_folder"; fi
    postgresql initdb --no-sync --auth=trust --username=postgres --encoding=UTF8 --locale=C
    printf '%s\n' "listen_addresses=''" "unix_socket_directories='$postgresql_folder'" "$@" \
        >>"$postgresql_folder/data/postgresql.conf"
    postgresql pg_ctl start --log=log
    export CLOSEOUT_TEST_DATABASE="host=$postgresql_folder port=5432 user=postgres dbname=postgres"
}

stop_postgresql() {
    postgresql pg_ctl stop --mode=immediate || true
    rm -rf "$postgresql_folder"
}

# Runs one of the newest PostgreSQL's programs on the throwaway server, which refuses to be root.
postgresql() {
    local program user=()
    program=$(compgen -G "/usr/lib/postgresql/*/bin/$1" | sort -V | tail -1 || true)
    if ((EUID == 0)); then user=(setpriv --reuid=postgres --regid=postgres --clear-groups); fi
    env --chdir="$postgresql_folder" PGDATA=data PGPORT=5432 "${user[@]}" "${program:-$1}" \
        "${@:2}" >/dev/null
}
