/* E-mail, through libcurl's SMTP. */
#pragma once

#include "base/bytes.h"
#include "base/clock.h"
#include "base/error.h"

#include <stdatomic.h>

typedef struct {
    const char *name, *content_type;
    Bytes content;
} Attachment;

typedef struct {
    const char *id; /* the same on every try, so that a receiver can drop a repeat */
    const char *from;
    char *const *to;     /* ends with NULL */
    const char *subject; /* one line of ASCII */
    const char *text;
    const Attachment *attachments;
    size_t attachment_count;
} Mail;

typedef struct {
    const char *url;     /* smtp:// or smtps://, with any user and password */
    const char *ca_file; /* or NULL for the system's */
    Millis timeout;
    const _Atomic bool *give_up; /* ends the call early once it is true */
} MailServer;

bool mail_url_is_valid(const char *url);

/* A bare name@host, which is safe in a header and in a command. */
bool mail_address_is_valid(const char *address);

/* Waits until the server has taken it for every recipient. TLS is required except on loopback. */
bool mail_send(const MailServer *server, const Mail *mail, Error *error);
