-- Everything that Closeout reads from Stripe by itself, and the limits on it.
-- Columns named *_second hold Unix seconds on Stripe's clock; 0 is "no bound".

-- Work that one replica at a time does. `fence` rises whenever the holder changes.
CREATE TABLE closeout.leases (
    name       text PRIMARY KEY,
    holder     text NOT NULL,
    fence      bigint NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE closeout.imports (
    id           text COLLATE "C" PRIMARY KEY,
    purpose      text NOT NULL,
    account      text COLLATE "C" NOT NULL,
    path         text COLLATE "C" NOT NULL,
    filters      text NOT NULL,
    parent_id    text COLLATE "C",
    from_second  bigint NOT NULL,
    to_second    bigint NOT NULL,
    page_size    bigint NOT NULL,
    children     boolean NOT NULL,
    repairs_gap  boolean NOT NULL,
    created      timestamptz NOT NULL,

    state        text NOT NULL DEFAULT 'running',
    windows      bigint NOT NULL,
    open_windows bigint NOT NULL,
    pages        bigint NOT NULL DEFAULT 0,
    new          bigint NOT NULL DEFAULT 0,
    changed      bigint NOT NULL DEFAULT 0,
    unchanged    bigint NOT NULL DEFAULT 0,
    last_error   text,
    failure      text, -- why it failed: refused (by Stripe), account_gone or stuck
    finished     timestamptz,
    concluded    boolean NOT NULL DEFAULT false -- what follows from its end has been done
);
CREATE INDEX imports_unconcluded ON closeout.imports (state, purpose, account, path) WHERE NOT concluded;
CREATE INDEX imports_searches ON closeout.imports (account, path, purpose, created)
    WHERE purpose IN ('scan', 'settle');
CREATE INDEX imports_purpose ON closeout.imports (purpose, id);

-- A window's checkpoint is Window in include/core/checkpoint.h, which explains the columns.
CREATE TABLE closeout.import_windows (
    import_id      text COLLATE "C" REFERENCES closeout.imports ON DELETE CASCADE,
    number         bigint,
    path           text COLLATE "C" NOT NULL,
    filters        text NOT NULL,
    kind           text NOT NULL,
    timed          boolean NOT NULL,
    covers         boolean NOT NULL,
    from_second    bigint NOT NULL,
    to_second      bigint NOT NULL,
    restarts       bigint NOT NULL,
    cursor         text,
    floor_second   bigint NOT NULL,
    step           bigint NOT NULL DEFAULT 0,
    top_second     bigint NOT NULL DEFAULT 0,
    reached_second bigint NOT NULL DEFAULT 0,
    done           boolean NOT NULL DEFAULT false,
    covered        int8range NOT NULL DEFAULT 'empty',

    priority       bigint NOT NULL, -- its import's purpose, as a number
    connected      boolean NOT NULL,
    runnable       boolean NOT NULL DEFAULT true,
    leased         boolean NOT NULL DEFAULT false,
    available_at   timestamptz NOT NULL DEFAULT '-infinity', -- when its lease or its backoff ends
    fence          bigint NOT NULL DEFAULT 0,
    failures       bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (import_id, number)
);
CREATE INDEX import_windows_runnable ON closeout.import_windows (priority, import_id, number) WHERE runnable;

CREATE TABLE closeout.import_pages (
    import_id     text COLLATE "C" REFERENCES closeout.imports ON DELETE CASCADE,
    number        bigint,
    window_number bigint NOT NULL,
    first_id      text,
    last_id       text,
    new           bigint NOT NULL,
    changed       bigint NOT NULL,
    unchanged     bigint NOT NULL,
    committed_at  timestamptz NOT NULL DEFAULT closeout.now(),
    PRIMARY KEY (import_id, number)
);

-- The seconds of `created` for which a list has been read without a gap.
CREATE TABLE closeout.coverage (
    account text COLLATE "C",
    path    text COLLATE "C",
    filters text,
    seconds int8multirange NOT NULL,
    PRIMARY KEY (account, path, filters)
);

-- Objects to read afresh, and child lists to import.
CREATE TABLE closeout.fetches (
    account   text COLLATE "C",
    path      text COLLATE "C",
    filters   text,
    type      text NOT NULL,
    object_id text NOT NULL,
    is_list   boolean NOT NULL,
    for_user  boolean NOT NULL,
    due_at    timestamptz NOT NULL,
    asks      bigint NOT NULL DEFAULT 1, -- a read answers only the asks made before it began
    failures  bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (account, path, filters)
);
CREATE INDEX fetches_due ON closeout.fetches (is_list, due_at);

-- The accounts that Closeout keeps in step: its own, and each connected one that it has met.
CREATE TABLE closeout.accounts (
    id         text COLLATE "C" PRIMARY KEY,
    first_seen timestamptz NOT NULL DEFAULT closeout.now(),
    scheduled  boolean NOT NULL DEFAULT false
);
CREATE INDEX accounts_unscheduled ON closeout.accounts (id) WHERE NOT scheduled;
INSERT INTO closeout.accounts (id) VALUES ('');

CREATE TABLE closeout.schedules (
    account     text COLLATE "C",
    path        text COLLATE "C",
    done_second bigint NOT NULL, -- where the last complete run got to
    last_run    timestamptz,
    next_run    timestamptz NOT NULL DEFAULT '-infinity',
    import_id   text COLLATE "C", -- the run under way
    error       text,
    account_gone boolean NOT NULL DEFAULT false, -- Stripe says that the key has no such account
    PRIMARY KEY (account, path)
);
CREATE INDEX schedules_due ON closeout.schedules (next_run) WHERE import_id IS NULL;

-- One row: the rate that all replicas share.
CREATE TABLE closeout.pacing (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    next_slot    timestamptz NOT NULL DEFAULT '-infinity',
    slowdown     bigint NOT NULL DEFAULT 1,
    slowed_until timestamptz NOT NULL DEFAULT '-infinity'
);
INSERT INTO closeout.pacing DEFAULT VALUES;

-- Stripe meters reads on connected accounts apart from the account's own.
CREATE TABLE closeout.reads (
    day       bigint, -- since the Unix epoch
    connected boolean,
    purpose   text,
    count     bigint NOT NULL,
    PRIMARY KEY (day, connected, purpose)
);
