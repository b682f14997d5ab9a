/* Reports by e-mail, to a real SMTP server. */
#include "support/reports.h"

#include <signal.h>
#include <sys/socket.h>

#define MAIL_WORLD \
    .stopped = true, .settings = {"CLOSEOUT_REPORTS=none", "CLOSEOUT_REPORT_TO=books@example.com"}

/* libcurl reads it as loopback, but to Closeout it is a host like any other. */
#define REMOTE_HOST "127.1"

#define LOGIN "books@example.com:p@ss/w:rd%"
#define LOGIN_IN_URL "books%40example.com:p%40ss%2Fw%3Ard%25"

/* Its arguments are the port, the security, the key and certificate, and the login that it
 * requires. It prints each login that is tried, and each mail as Python's own parser reads it. */
static const char smtp_server[] =
    "import asyncio, email, email.policy, json, ssl, sys\n"
    "from aiosmtpd.smtp import SMTP, AuthResult\n"
    "port, security, key, certificate, login = sys.argv[1:]\n"
    "tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)\n"
    "tls.load_cert_chain(certificate, key)\n"
    "def check(server, session, envelope, mechanism, given):\n"
    "    tried = b':'.join(given).decode()\n"
    "    print('Login', tried, file=sys.stderr, flush=True)\n"
    "    return AuthResult(success=tried == login, handled=False)\n"
    "class Printer:\n"
    "    async def handle_DATA(self, server, session, envelope):\n"
    "        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)\n"
    "        parts = {part.get_content_subtype(): part.get_content() for part in "
    "mail.iter_parts()}\n"
    "        print(json.dumps({**mail, **parts, 'recipients': envelope.rcpt_tos}), flush=True)\n"
    "        return '250 OK'\n"
    "def session():\n"
    "    return SMTP(Printer(), hostname='smtp', tls_context=tls if security == 'starttls' else "
    "None,\n"
    "                require_starttls=True, authenticator=check, auth_required=bool(login),\n"
    "                auth_require_tls=False)\n"
    "loop = asyncio.new_event_loop()\n"
    "asyncio.set_event_loop(loop)\n"
    "loop.run_until_complete(\n"
    "    loop.create_server(session, '127.0.0.1', port, ssl=tls if security == 'tls' else None))\n"
    "loop.run_forever()";

/* Makes NAME.key, and gives NAME.crt. */
static const char *make_certificate(const char *name)
{
    const char *certificate = scratch_path(text("%s.crt", name));
    expect_exit(run(LIST("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                         text("/CN=%s", name), "-addext", "subjectAltName=IP:127.0.0.1", "-out",
                         certificate, "-keyout", scratch_path(text("%s.key", name))),
                    NULL),
                0);
    return certificate;
}

/* `security` is "none", "starttls" or "tls". `login` is "user:password", or "" for none. */
static Program *start_smtp(unsigned port, const char *security, const char *login)
{
    return program_start(LIST("/usr/bin/python3", "-c", smtp_server, text("%u", port), security,
                              scratch_path("smtp.key"), scratch_path("smtp.crt"), login),
                         NULL);
}

/* Starts a replica that mails through `url`, and trusts the certificate that start_smtp
 * will use. */
static void mail_through(World *world, const char *url)
{
    world_set(world, "CLOSEOUT_CA_FILE", make_certificate("smtp"));
    world_set(world, "CLOSEOUT_SMTP_URL", url);
    replica_start(world->replica);
}

/* Fails if the server has taken more than one. */
static const Reply *await_mail(World *world, const Program *smtp)
{
    await_one_delivery(world);
    const Reply *mail = parsed(read_file(smtp->output_path));
    expect_contains(at(mail, "Subject"), "Closeout report for");
    return mail;
}

static void expect_nothing_reached(const Program *smtp)
{
    cr_assert_str_empty(read_file(smtp->output_path));
    cr_assert_null(strstr(read_file(smtp->log_path), "Login " LOGIN));
}

Scenario(mail, it_reaches_a_server_that_was_down, MAIL_WORLD)
{
    unsigned port = reserved_port();
    world_set(world, "CLOSEOUT_REPORT_TO", "books@example.com,audit@example.com");
    mail_through(world, text("smtp://127.0.0.1:%u", port));
    int64_t day = next_day(world);
    given_recorded(world, "Zoë", "/v1/payment_intents", PAYMENT_FIELDS);
    const Reply *report = report_of_day(world, day);
    await_failed_delivery(world, "The mail was not sent");

    const Reply *mail = await_mail(world, start_smtp(port, "none", ""));
    expect(
        mail, 200,
        "{'recipients': ['books@example.com', 'audit@example.com'], 'From': 'books@example.com'}");
    expect_contains(at(mail, "Subject"), "(UTC): Not ready to close, 2 blockers");
    expect_contains(at(mail, "plain"), "Zoë is pending");
    cr_assert_str_eq(at(mail, "html"), rendered(world, report, "html"));
    cr_assert_str_eq(at(mail, "csv"), rendered(world, report, "csv"));
}

Scenario(mail, a_remote_server_gets_the_login_and_the_mail_only_after_starttls, MAIL_WORLD)
{
    unsigned port = reserved_port();
    mail_through(world, text("smtp://%s@" REMOTE_HOST ":%u", LOGIN_IN_URL, port));
    Program *plain = start_smtp(port, "none", LOGIN);
    given(world->api, "/v1/reports", "{}");
    await_failed_delivery(world, "STARTTLS not supported");
    process_signal(&plain->process, SIGTERM);
    program_finish(plain);
    expect_nothing_reached(plain);

    Program *secure = start_smtp(port, "starttls", LOGIN);
    await_mail(world, secure);
    expect_contains(read_file(secure->log_path), "Login " LOGIN);
}

Scenario(mail, smtps_is_tls_from_the_first_byte, MAIL_WORLD)
{
    unsigned port = reserved_port();
    mail_through(world, text("smtps://%s@" REMOTE_HOST ":%u", LOGIN_IN_URL, port));
    Program *smtp = start_smtp(port, "tls", LOGIN);
    given(world->api, "/v1/reports", "{}");
    await_mail(world, smtp);
}

Scenario(mail, a_server_whose_certificate_is_not_trusted_gets_nothing, MAIL_WORLD)
{
    unsigned port = reserved_port();
    world_set(world, "CLOSEOUT_CA_FILE", make_certificate("other"));
    world_set(world, "CLOSEOUT_SMTP_URL", text("smtps://%s@127.0.0.1:%u", LOGIN_IN_URL, port));
    replica_start(world->replica);
    make_certificate("smtp");
    Program *smtp = start_smtp(port, "tls", LOGIN);
    given(world->api, "/v1/reports", "{}");
    await_failed_delivery(world, "SSL certificate problem");
    expect_nothing_reached(smtp);
}

Scenario(mail, a_wrong_password_is_reported_and_never_shown, MAIL_WORLD)
{
    unsigned port = reserved_port();
    world_set(world, "CLOSEOUT_LOG_LEVEL", "debug");
    mail_through(world, text("smtps://books:expired-password@127.0.0.1:%u", port));
    Program *smtp = start_smtp(port, "tls", LOGIN);
    given(world->api, "/v1/reports", "{}");
    await_failed_delivery(world, "Login denied");
    cr_assert_null(strstr(get(world->api, "/v1/reports")->body, "expired-password"));
    cr_assert_null(strstr(replica_log(world->replica), "expired-password"));
    expect_nothing_reached(smtp);

    world_set(world, "CLOSEOUT_SMTP_URL", text("smtps://%s@127.0.0.1:%u", LOGIN_IN_URL, port));
    replica_restart(world->replica);
    await_mail(world, smtp);
}
