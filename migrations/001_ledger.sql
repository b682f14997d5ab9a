-- Operations, the evidence about them, and what people must be told.
-- Ids use the "C" collation: they are opaque, and it is the fastest to index.
-- An account of '' is the Stripe account itself, as opposed to a connected one.

-- The one clock that all replicas follow.
CREATE FUNCTION closeout.now() RETURNS timestamptz LANGUAGE sql AS 'SELECT clock_timestamp()';

CREATE FUNCTION closeout.unix(timestamptz) RETURNS bigint LANGUAGE sql STABLE
    RETURN floor(extract(epoch FROM $1));

-- One row: whose database this is.
CREATE TABLE closeout.installation (
    only_row        boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    livemode        boolean NOT NULL,
    account_id      text,
    created         timestamptz NOT NULL DEFAULT closeout.now(),
    last_webhook_at timestamptz
);

-- The columns are the fields of Operation in include/core/operation.h, which explains them.
CREATE TABLE closeout.operations (
    id                 text COLLATE "C" PRIMARY KEY,
    reference          text COLLATE "C" NOT NULL,
    generation         bigint NOT NULL,
    supersedes         text COLLATE "C",
    way                text NOT NULL,
    kind               text NOT NULL,
    method             text NOT NULL,
    path               text NOT NULL,
    account            text COLLATE "C" NOT NULL,
    stripe_version     text,
    idempotency_key    text COLLATE "C" NOT NULL,
    callers_key        boolean NOT NULL,
    params             text COMPRESSION lz4 NOT NULL,
    secrets_hash       text,
    body               text COMPRESSION lz4,
    metadata_key       text,
    expected_type      text COLLATE "C",
    target_id          text COLLATE "C",
    list               text COLLATE "C" NOT NULL,
    listable           boolean NOT NULL,
    asked_amount       bigint,
    asked_currency     text,
    created            timestamptz NOT NULL,
    first_sent_at      timestamptz NOT NULL,
    retry_until        timestamptz NOT NULL,

    signs              bigint NOT NULL,
    attempts           bigint NOT NULL,
    replays            bigint NOT NULL,
    in_flight          bigint NOT NULL,
    checks             bigint NOT NULL,
    last_status        bigint NOT NULL,
    last_attempt_at    timestamptz,
    first_500_at       timestamptz,
    silence_at         timestamptz,
    send_at            timestamptz,
    basis              text,
    object_id          text COLLATE "C",
    object_type        text COLLATE "C",
    object_status      text,
    object_created     timestamptz,
    object_version     bigint NOT NULL,
    outcome            text,
    amount             bigint,
    currency           text,
    evidence_source    text,
    evidence_id        text COLLATE "C",
    verdict            text,
    searched_through   timestamptz,
    declared_absent_at timestamptz,
    superseded_by      text COLLATE "C",
    state              text NOT NULL,
    result             text,
    resolved_by        text,
    resolved_at        timestamptz,
    changed_at         timestamptz,
    version            bigint NOT NULL,
    follows            boolean NOT NULL,
    due_at             timestamptz,
    next_check         timestamptz,
    settles_at         timestamptz,

    UNIQUE (reference, generation)
);
-- Every other key is its operation's id, which the primary key finds and keeps unique.
CREATE UNIQUE INDEX operations_key ON closeout.operations (idempotency_key, account) WHERE callers_key;
CREATE INDEX operations_object ON closeout.operations (object_id) WHERE object_id IS NOT NULL;
CREATE INDEX operations_created ON closeout.operations (created, id);
CREATE INDEX operations_not_succeeded ON closeout.operations (state, created, id)
    WHERE state <> 'executed' OR result <> 'succeeded';
CREATE INDEX operations_due ON closeout.operations (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX operations_next_check ON closeout.operations (next_check) WHERE next_check IS NOT NULL;

-- What happened to each operation. It also holds sightings of an id that no operation has yet, so
-- that one recorded later under that id finds them.
CREATE TABLE closeout.timeline (
    operation_id text COLLATE "C",
    kind         text COLLATE "C",
    subject      text COLLATE "C",
    at           timestamptz NOT NULL,
    position     bigint GENERATED ALWAYS AS IDENTITY,
    state        text,
    result       text,
    detail       text NOT NULL, -- a JSON object
    PRIMARY KEY (operation_id, kind, subject)
);
CREATE INDEX timeline_subject ON closeout.timeline (subject) WHERE kind IN ('attempt', 'related');

CREATE TABLE closeout.events (
    id              text COLLATE "C" PRIMARY KEY,
    type            text NOT NULL,
    account         text COLLATE "C" NOT NULL,
    livemode        boolean NOT NULL,
    api_version     text,
    created         timestamptz,
    object_id       text COLLATE "C",
    object_type     text COLLATE "C",
    operation_id    text COLLATE "C",
    idempotency_key text COLLATE "C",
    request_id      text COLLATE "C",
    delivered       boolean NOT NULL, -- by webhook, as opposed to only read from the list
    received_at     timestamptz NOT NULL,
    body            text COMPRESSION lz4 NOT NULL
);
-- Compressed in the row: a typical event would otherwise cost a second table and index. The short
-- columns are pinned too, or PostgreSQL would move them out to make room.
ALTER TABLE closeout.events ALTER body SET STORAGE MAIN,
    ALTER id SET STORAGE PLAIN, ALTER type SET STORAGE PLAIN,
    ALTER account SET STORAGE PLAIN, ALTER api_version SET STORAGE PLAIN,
    ALTER object_id SET STORAGE PLAIN, ALTER object_type SET STORAGE PLAIN,
    ALTER operation_id SET STORAGE PLAIN, ALTER idempotency_key SET STORAGE PLAIN,
    ALTER request_id SET STORAGE PLAIN;
CREATE INDEX events_key ON closeout.events (idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX events_undelivered ON closeout.events (created) WHERE NOT delivered;

CREATE TABLE closeout.objects (
    id           text COLLATE "C",
    type         text COLLATE "C",
    account      text COLLATE "C",
    version      bigint NOT NULL, -- see include/core/version.h; 0 for a copy of unknown age
    tied         boolean NOT NULL, -- another copy had the same version, and a read will settle it
    changed      boolean NOT NULL, -- whether the last write changed `data` or `deleted`
    deleted      boolean NOT NULL,
    created      timestamptz,
    status       text,
    amount       bigint,
    currency     text,
    operation_id text COLLATE "C",
    parent_id    text COLLATE "C",
    event_id     text COLLATE "C", -- that this copy came in; null if it was read
    api_version  text,
    data         jsonb COMPRESSION lz4 NOT NULL,
    PRIMARY KEY (id, type, account)
);
ALTER TABLE closeout.objects ALTER data SET STORAGE MAIN,
    ALTER id SET STORAGE PLAIN, ALTER type SET STORAGE PLAIN,
    ALTER account SET STORAGE PLAIN, ALTER status SET STORAGE PLAIN,
    ALTER currency SET STORAGE PLAIN, ALTER operation_id SET STORAGE PLAIN,
    ALTER parent_id SET STORAGE PLAIN, ALTER event_id SET STORAGE PLAIN,
    ALTER api_version SET STORAGE PLAIN;
CREATE INDEX objects_created ON closeout.objects (type, created);
CREATE INDEX objects_parent ON closeout.objects (parent_id) WHERE parent_id IS NOT NULL;

-- A field that holds either an id or, when it was expanded, the whole object.
CREATE FUNCTION closeout.id_in(jsonb) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE jsonb_typeof($1) WHEN 'string' THEN $1 #>> '{}' WHEN 'object' THEN $1 ->> 'id' END;
CREATE FUNCTION closeout.integer_in(jsonb) RETURNS bigint LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN jsonb_typeof($1) = 'number' THEN $1::bigint END;
CREATE FUNCTION closeout.time_in(jsonb) RETURNS timestamptz LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN jsonb_typeof($1) = 'number' THEN to_timestamp($1::float8) END;
CREATE FUNCTION closeout.boolean_in(jsonb) RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN jsonb_typeof($1) = 'boolean' THEN $1::boolean END;

CREATE TABLE closeout.findings (
    id           text COLLATE "C" PRIMARY KEY,
    kind         text NOT NULL,
    operation_id text COLLATE "C",
    subject      text NOT NULL,
    object_id    text COLLATE "C",
    message      text NOT NULL,
    created      timestamptz NOT NULL,
    decided_at   timestamptz,
    decided_by   text,
    reason       text
);
CREATE UNIQUE INDEX findings_once ON closeout.findings (coalesce(operation_id, ''), kind, subject);
CREATE INDEX findings_open ON closeout.findings (operation_id) WHERE decided_at IS NULL;

CREATE FUNCTION closeout.finding_json(f closeout.findings) RETURNS json LANGUAGE sql STABLE
    RETURN json_build_object(
        'id', f.id, 'object', 'finding', 'kind', f.kind, 'operation', f.operation_id,
        'stripe_object', f.object_id, 'message', f.message, 'open', f.decided_at IS NULL,
        'created', closeout.unix(f.created), 'decided_at', closeout.unix(f.decided_at),
        'decided_by', f.decided_by, 'reason', f.reason);

-- Callbacks that have not been acknowledged yet.
CREATE TABLE closeout.outbox (
    id         text COLLATE "C" PRIMARY KEY,
    type       text NOT NULL,
    data       text COMPRESSION lz4 NOT NULL,
    created    timestamptz NOT NULL,
    due_at     timestamptz NOT NULL,
    attempts   bigint NOT NULL DEFAULT 0,
    last_error text
);
CREATE INDEX outbox_due ON closeout.outbox (due_at);

CREATE TABLE closeout.tokens (
    id         text COLLATE "C" PRIMARY KEY,
    name       text NOT NULL,
    role       text NOT NULL,
    hash       text COLLATE "C" NOT NULL UNIQUE,
    created    timestamptz NOT NULL DEFAULT closeout.now(),
    created_by text NOT NULL,
    revoked_at timestamptz
);
CREATE UNIQUE INDEX tokens_name ON closeout.tokens (name) WHERE revoked_at IS NULL;
