-- The roles and schemas of a data directory that commit 17f398f made, as pg_dump prints them.
-- This is a record of a release: never change it.
CREATE ROLE quoridor_postgres_events;
CREATE ROLE quoridor_postgres_game;
CREATE ROLE quoridor_postgres_rating;
CREATE ROLE quoridor_postgres_matchmaking;
GRANT quoridor_postgres_events TO quoridor_postgres_game, quoridor_postgres_rating, quoridor_postgres_matchmaking;
CREATE SCHEMA events;
ALTER SCHEMA events OWNER TO quoridor_postgres_events;
CREATE SCHEMA game;
ALTER SCHEMA game OWNER TO quoridor_postgres_game;
CREATE SCHEMA matchmaking;
ALTER SCHEMA matchmaking OWNER TO quoridor_postgres_matchmaking;
CREATE SCHEMA rating;
ALTER SCHEMA rating OWNER TO quoridor_postgres_rating;
CREATE FUNCTION rating.count_shelves() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'rating', '$user', 'public'
    AS $$
begin
  if old.shelf is not null then
    update shelf_counts set players = players - 1 where shelf = old.shelf;
  end if;
  if new.shelf is not null then
    insert into shelf_counts as counts values (new.shelf, 1)
    on conflict (shelf) do update set players = counts.players + 1;
  end if;
  return null;
end $$;
ALTER FUNCTION rating.count_shelves() OWNER TO quoridor_postgres_rating;
CREATE TABLE events.deliveries (
    id bigint NOT NULL,
    subscriber text NOT NULL,
    type text NOT NULL,
    version integer NOT NULL,
    payload text NOT NULL,
    trace text,
    created_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    retry_at timestamp with time zone,
    parked boolean DEFAULT false NOT NULL,
    last_error text
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000');
ALTER TABLE events.deliveries OWNER TO quoridor_postgres_events;
ALTER TABLE events.deliveries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME events.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE events.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
ALTER TABLE events.flyway_schema_history OWNER TO quoridor_postgres_events;
CREATE TABLE game.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    admin_id uuid NOT NULL,
    admin text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);
ALTER TABLE game.audit_log OWNER TO quoridor_postgres_game;
ALTER TABLE game.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME game.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE game.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
ALTER TABLE game.flyway_schema_history OWNER TO quoridor_postgres_game;
CREATE TABLE game.games (
    id uuid NOT NULL,
    version integer NOT NULL,
    kind text NOT NULL,
    rated boolean NOT NULL,
    mode text NOT NULL,
    size integer NOT NULL,
    start_position text NOT NULL,
    initial_seconds integer,
    increment_seconds integer NOT NULL,
    code text,
    host_id uuid,
    player_ids uuid[] NOT NULL,
    bot_levels integer[] NOT NULL,
    created_at timestamp with time zone NOT NULL,
    trace text,
    "position" text NOT NULL,
    moves text NOT NULL,
    movers text NOT NULL,
    move_clocks integer[] NOT NULL,
    clocks integer[] NOT NULL,
    lag_quotas integer[] NOT NULL,
    lag_credits integer[] NOT NULL,
    turn_since timestamp with time zone NOT NULL,
    check_at timestamp with time zone,
    status text NOT NULL,
    started boolean NOT NULL,
    departures text[] NOT NULL,
    reason text,
    winner integer,
    culprit integer,
    ended_at timestamp with time zone,
    rematch_offers integer[] NOT NULL,
    rematch_game_id uuid,
    voided boolean NOT NULL
)
WITH (fillfactor='70');
ALTER TABLE game.games OWNER TO quoridor_postgres_game;
CREATE TABLE game.heartbeat (
    single boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    resume_at timestamp with time zone NOT NULL,
    play_time timestamp with time zone NOT NULL,
    CONSTRAINT heartbeat_single_check CHECK (single)
);
ALTER TABLE game.heartbeat OWNER TO quoridor_postgres_game;
CREATE TABLE game.known_players (
    id uuid NOT NULL,
    username text NOT NULL,
    name_key text NOT NULL,
    status text NOT NULL,
    guest boolean NOT NULL,
    admin boolean NOT NULL,
    token_epoch integer NOT NULL,
    version integer NOT NULL,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE game.known_players OWNER TO quoridor_postgres_game;
CREATE TABLE game.participants (
    player_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    game_id uuid NOT NULL,
    queued boolean NOT NULL,
    active boolean NOT NULL
);
ALTER TABLE game.participants OWNER TO quoridor_postgres_game;
CREATE TABLE game.presence (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    replica_id uuid NOT NULL,
    left_at timestamp with time zone
);
ALTER TABLE game.presence OWNER TO quoridor_postgres_game;
CREATE TABLE game.refused_matches (
    id uuid NOT NULL
);
ALTER TABLE game.refused_matches OWNER TO quoridor_postgres_game;
CREATE TABLE game.replicas (
    id uuid NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
ALTER TABLE game.replicas OWNER TO quoridor_postgres_game;
CREATE TABLE game.reviews (
    game_id uuid NOT NULL,
    requested_at timestamp with time zone NOT NULL,
    leased_until timestamp with time zone NOT NULL,
    moves text[] NOT NULL,
    ready boolean NOT NULL
);
ALTER TABLE game.reviews OWNER TO quoridor_postgres_game;
CREATE TABLE game.trusted_keys (
    single boolean DEFAULT true NOT NULL,
    jwks text NOT NULL,
    CONSTRAINT trusted_keys_single_check CHECK (single)
);
ALTER TABLE game.trusted_keys OWNER TO quoridor_postgres_game;
CREATE TABLE matchmaking.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    admin_id uuid NOT NULL,
    admin text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);
ALTER TABLE matchmaking.audit_log OWNER TO quoridor_postgres_matchmaking;
ALTER TABLE matchmaking.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME matchmaking.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE matchmaking.desertions (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    at timestamp with time zone NOT NULL
);
ALTER TABLE matchmaking.desertions OWNER TO quoridor_postgres_matchmaking;
CREATE TABLE matchmaking.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
ALTER TABLE matchmaking.flyway_schema_history OWNER TO quoridor_postgres_matchmaking;
CREATE TABLE matchmaking.known_players (
    id uuid NOT NULL,
    username text NOT NULL,
    name_key text NOT NULL,
    status text NOT NULL,
    guest boolean NOT NULL,
    admin boolean NOT NULL,
    token_epoch integer NOT NULL,
    version integer NOT NULL,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE matchmaking.known_players OWNER TO quoridor_postgres_matchmaking;
CREATE TABLE matchmaking.opponents (
    player_id uuid NOT NULL,
    rating double precision,
    deviation double precision,
    rating_version bigint DEFAULT 0 NOT NULL,
    last_opponent uuid,
    last_game_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);
ALTER TABLE matchmaking.opponents OWNER TO quoridor_postgres_matchmaking;
CREATE TABLE matchmaking.queue_state (
    single boolean DEFAULT true NOT NULL,
    paused boolean NOT NULL,
    CONSTRAINT queue_state_single_check CHECK (single)
);
ALTER TABLE matchmaking.queue_state OWNER TO quoridor_postgres_matchmaking;
CREATE TABLE matchmaking.tickets (
    id uuid NOT NULL,
    number bigint NOT NULL,
    player_id uuid NOT NULL,
    mode text NOT NULL,
    size integer NOT NULL,
    players integer NOT NULL,
    rated boolean NOT NULL,
    max_rating_gap integer,
    status text NOT NULL,
    game_id uuid,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    settled_at timestamp with time zone,
    cancel_requested boolean NOT NULL,
    told boolean NOT NULL,
    released boolean NOT NULL,
    trace text
);
ALTER TABLE matchmaking.tickets OWNER TO quoridor_postgres_matchmaking;
ALTER TABLE matchmaking.tickets ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME matchmaking.tickets_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE matchmaking.trusted_keys (
    single boolean DEFAULT true NOT NULL,
    jwks text NOT NULL,
    CONSTRAINT trusted_keys_single_check CHECK (single)
);
ALTER TABLE matchmaking.trusted_keys OWNER TO quoridor_postgres_matchmaking;
CREATE TABLE rating.accounts (
    id uuid NOT NULL,
    username text NOT NULL,
    name_key text COLLATE pg_catalog."C",
    password_hash text,
    status text NOT NULL,
    admin boolean NOT NULL,
    token_epoch integer NOT NULL,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE rating.accounts OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    admin_id uuid NOT NULL,
    admin text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);
ALTER TABLE rating.audit_log OWNER TO quoridor_postgres_rating;
ALTER TABLE rating.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME rating.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE rating.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
ALTER TABLE rating.flyway_schema_history OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.known_players (
    id uuid NOT NULL,
    username text NOT NULL,
    name_key text NOT NULL,
    status text NOT NULL,
    guest boolean NOT NULL,
    admin boolean NOT NULL,
    token_epoch integer NOT NULL,
    version integer NOT NULL,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE rating.known_players OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.ledger (
    id bigint NOT NULL,
    game_id uuid NOT NULL,
    refund boolean NOT NULL,
    winner_id uuid NOT NULL,
    loser_id uuid NOT NULL,
    plies integer NOT NULL,
    at timestamp with time zone NOT NULL,
    flagged boolean NOT NULL,
    winner_before double precision NOT NULL,
    winner_after double precision NOT NULL,
    loser_before double precision NOT NULL,
    loser_after double precision NOT NULL
);
ALTER TABLE rating.ledger OWNER TO quoridor_postgres_rating;
ALTER TABLE rating.ledger ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME rating.ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE rating.name_shapes (
    shape text NOT NULL,
    account_id uuid NOT NULL
);
ALTER TABLE rating.name_shapes OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.ratings (
    player_id uuid NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    last_played_at timestamp with time zone,
    established_until timestamp with time zone,
    shelf integer,
    version bigint NOT NULL
);
ALTER TABLE rating.ratings OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.refresh_tokens (
    hash text NOT NULL,
    family uuid NOT NULL,
    account_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    used_at timestamp with time zone
);
ALTER TABLE rating.refresh_tokens OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.shelf_counts (
    shelf integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='50');
ALTER TABLE rating.shelf_counts OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.signing_keys (
    id text NOT NULL,
    jwk text NOT NULL,
    retired_at timestamp with time zone
);
ALTER TABLE rating.signing_keys OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.trusted_keys (
    single boolean DEFAULT true NOT NULL,
    jwks text NOT NULL,
    CONSTRAINT trusted_keys_single_check CHECK (single)
);
ALTER TABLE rating.trusted_keys OWNER TO quoridor_postgres_rating;
CREATE TABLE rating.voided_games (
    game_id uuid NOT NULL
);
ALTER TABLE rating.voided_games OWNER TO quoridor_postgres_rating;
ALTER TABLE ONLY events.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY events.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY game.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY game.games
    ADD CONSTRAINT games_code_key UNIQUE (code);
ALTER TABLE ONLY game.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (single);
ALTER TABLE ONLY game.known_players
    ADD CONSTRAINT known_players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY game.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (game_id, player_id, replica_id);
ALTER TABLE ONLY game.refused_matches
    ADD CONSTRAINT refused_matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.replicas
    ADD CONSTRAINT replicas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY game.trusted_keys
    ADD CONSTRAINT trusted_keys_pkey PRIMARY KEY (single);
ALTER TABLE ONLY matchmaking.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY matchmaking.desertions
    ADD CONSTRAINT desertions_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY matchmaking.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY matchmaking.known_players
    ADD CONSTRAINT known_players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY matchmaking.opponents
    ADD CONSTRAINT opponents_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY matchmaking.queue_state
    ADD CONSTRAINT queue_state_pkey PRIMARY KEY (single);
ALTER TABLE ONLY matchmaking.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY matchmaking.trusted_keys
    ADD CONSTRAINT trusted_keys_pkey PRIMARY KEY (single);
ALTER TABLE ONLY rating.accounts
    ADD CONSTRAINT accounts_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY rating.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rating.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rating.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY rating.known_players
    ADD CONSTRAINT known_players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rating.ledger
    ADD CONSTRAINT ledger_game_id_refund_key UNIQUE (game_id, refund);
ALTER TABLE ONLY rating.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rating.name_shapes
    ADD CONSTRAINT name_shapes_pkey PRIMARY KEY (shape);
ALTER TABLE ONLY rating.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY rating.refresh_tokens
    ADD CONSTRAINT refresh_tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY rating.shelf_counts
    ADD CONSTRAINT shelf_counts_pkey PRIMARY KEY (shelf);
ALTER TABLE ONLY rating.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rating.trusted_keys
    ADD CONSTRAINT trusted_keys_pkey PRIMARY KEY (single);
ALTER TABLE ONLY rating.voided_games
    ADD CONSTRAINT voided_games_pkey PRIMARY KEY (game_id);
CREATE INDEX deliveries_pending ON events.deliveries USING btree (subscriber, id) WHERE (NOT parked);
CREATE INDEX flyway_schema_history_s_idx ON events.flyway_schema_history USING btree (success);
CREATE INDEX flyway_schema_history_s_idx ON game.flyway_schema_history USING btree (success);
CREATE INDEX games_due ON game.games USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX games_newest ON game.games USING btree (created_at, id);
CREATE INDEX games_open ON game.games USING btree (created_at, id) WHERE (status = ANY (ARRAY['WAITING'::text, 'PLAYING'::text]));
CREATE INDEX games_with_bots ON game.games USING btree (id) WHERE ((status = 'PLAYING'::text) AND (0 < ANY (bot_levels)));
CREATE INDEX known_players_by_change ON game.known_players USING btree (changed_at);
CREATE INDEX known_players_by_name ON game.known_players USING btree (name_key);
CREATE UNIQUE INDEX one_queue_game_at_a_time ON game.participants USING btree (player_id) WHERE (queued AND active);
CREATE INDEX participants_active ON game.participants USING btree (player_id) WHERE active;
CREATE INDEX participants_newest ON game.participants USING btree (player_id, created_at, game_id);
CREATE INDEX reviews_pending ON game.reviews USING btree (requested_at) WHERE (NOT ready);
CREATE INDEX flyway_schema_history_s_idx ON matchmaking.flyway_schema_history USING btree (success);
CREATE INDEX known_players_by_change ON matchmaking.known_players USING btree (changed_at);
CREATE INDEX known_players_by_name ON matchmaking.known_players USING btree (name_key);
CREATE UNIQUE INDEX one_open_ticket ON matchmaking.tickets USING btree (player_id) WHERE (status = ANY (ARRAY['SEARCHING'::text, 'PROPOSED'::text]));
CREATE INDEX tickets_by_game ON matchmaking.tickets USING btree (game_id) WHERE (game_id IS NOT NULL);
CREATE INDEX tickets_by_player ON matchmaking.tickets USING btree (player_id, number);
CREATE INDEX tickets_settled ON matchmaking.tickets USING btree (settled_at) WHERE (settled_at IS NOT NULL);
CREATE INDEX accounts_newest ON rating.accounts USING btree (created_at, id);
CREATE INDEX flyway_schema_history_s_idx ON rating.flyway_schema_history USING btree (success);
CREATE INDEX known_players_by_change ON rating.known_players USING btree (changed_at);
CREATE INDEX known_players_by_name ON rating.known_players USING btree (name_key);
CREATE INDEX ledger_by_loser ON rating.ledger USING btree (loser_id, id);
CREATE INDEX ledger_by_winner ON rating.ledger USING btree (winner_id, id);
CREATE INDEX ledger_flagged ON rating.ledger USING btree (id) WHERE flagged;
CREATE INDEX name_shapes_by_account ON rating.name_shapes USING btree (account_id);
CREATE UNIQUE INDEX one_signing_key_in_use ON rating.signing_keys USING btree ((true)) WHERE (retired_at IS NULL);
CREATE INDEX ratings_in_order ON rating.ratings USING btree (shelf, player_id) WHERE (shelf IS NOT NULL);
CREATE INDEX ratings_to_demote ON rating.ratings USING btree (established_until) WHERE (shelf < 10000);
CREATE INDEX refresh_tokens_by_account ON rating.refresh_tokens USING btree (account_id);
CREATE INDEX refresh_tokens_by_expiry ON rating.refresh_tokens USING btree (expires_at);
CREATE INDEX refresh_tokens_by_family ON rating.refresh_tokens USING btree (family);
CREATE TRIGGER count_shelves AFTER INSERT OR DELETE OR UPDATE OF shelf ON rating.ratings FOR EACH ROW EXECUTE FUNCTION rating.count_shelves();
ALTER TABLE ONLY game.participants
    ADD CONSTRAINT participants_game_id_fkey FOREIGN KEY (game_id) REFERENCES game.games(id);
ALTER TABLE ONLY game.reviews
    ADD CONSTRAINT reviews_game_id_fkey FOREIGN KEY (game_id) REFERENCES game.games(id);
ALTER TABLE ONLY rating.name_shapes
    ADD CONSTRAINT name_shapes_account_id_fkey FOREIGN KEY (account_id) REFERENCES rating.accounts(id);
ALTER TABLE ONLY rating.refresh_tokens
    ADD CONSTRAINT refresh_tokens_account_id_fkey FOREIGN KEY (account_id) REFERENCES rating.accounts(id);
