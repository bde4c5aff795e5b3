-- The rows that commit 17f398f wrote in a short session, without keys, tokens and password hashes.
-- This is a record of a release: never change it.

-- These rows already hold what the triggers did.
set session_replication_role = replica;

insert into events.deliveries (id, subscriber, type, version, payload, trace, created_at, attempts, retry_at, parked, last_error) overriding system value values
  ('43', 'matchmaking', 'PlayerChanged', '1', '{"player":{"id":"9a657408-e449-452b-8dfc-a864fbaa678d","username":"late","status":"ACTIVE","guest":false,"admin":false,"tokenEpoch":0,"version":1}}', null, '2026-12-26 09:35:49.162173+00', '0', null, 'f', null),
  ('44', 'rating', 'GameEnded', '1', '{"gameId":"550c5279-db81-4368-af96-f8138f883338","setup":{"mode":"classic","size":9,"players":2},"rated":true,"players":["f5632bfa-6f3d-4307-b153-57c48791f883","38e813fb-774e-4d1b-ad1a-8d6df4010684"],"winner":1,"reason":"resignation","plies":2,"deserters":[],"endedAt":"2026-12-26T09:35:49.748956Z"}', '00-9106c5712b07b7d10b29445fe594d93b-80c79d04389a2c64-01', '2026-12-26 09:35:49.752429+00', '0', null, 'f', null),
  ('45', 'matchmaking', 'GameEnded', '1', '{"gameId":"550c5279-db81-4368-af96-f8138f883338","setup":{"mode":"classic","size":9,"players":2},"rated":true,"players":["f5632bfa-6f3d-4307-b153-57c48791f883","38e813fb-774e-4d1b-ad1a-8d6df4010684"],"winner":1,"reason":"resignation","plies":2,"deserters":[],"endedAt":"2026-12-26T09:35:49.748956Z"}', '00-9106c5712b07b7d10b29445fe594d93b-80c79d04389a2c64-01', '2026-12-26 09:35:49.752429+00', '0', null, 'f', null);

insert into events.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value values
  ('1', '1', 'deliveries', 'SQL', 'db/events/V1__deliveries.sql', '1835828594', 'quoridor_postgres_events', '2026-12-26 09:35:15.298202', '56', 't');

insert into game.audit_log (id, at, admin_id, admin, action, subject, detail) overriding system value values
  ('1', '2026-12-26 09:35:44.635639+00', 'c4833917-b40c-4295-8e11-d7f953afbf70', 'admin', 'void', '83ed532d-a30f-4879-9f32-558fa7813907', '');

insert into game.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value values
  ('1', '1.0', 'common', 'SQL', 'db/common/V1_0__common.sql', '-1774144012', 'quoridor_postgres_game', '2026-12-26 09:35:13.974941', '68', 't'),
  ('2', '1.1', 'games', 'SQL', 'db/migration/V1_1__games.sql', '-215331541', 'quoridor_postgres_game', '2026-12-26 09:35:14.173489', '122', 't');

insert into game.games (id, version, kind, rated, mode, size, start_position, initial_seconds, increment_seconds, code, host_id, player_ids, bot_levels, created_at, trace, "position", moves, movers, move_clocks, clocks, lag_quotas, lag_credits, turn_since, check_at, status, started, departures, reason, winner, culprit, ended_at, rematch_offers, rematch_game_id, voided) overriding system value values
  ('9bb683f1-fcb4-4b47-82f2-151bfb1d02a5', '5', 'FRIEND', 'f', 'classic', '9', ' /  / e1 e9 / 10 10 / 1', null, '0', '93GEGCW6', '5c0c4cb1-7061-4da1-8869-e763fa00b09a', '{5c0c4cb1-7061-4da1-8869-e763fa00b09a,c6d519dd-3eba-4e5e-a6c9-497342a234a7}', '{0,0}', '2026-12-26 09:35:45.384885+00', null, 'a1 /  / e2 e9 / 10 9 / 1', 'e2 a1h', '01', '{}', '{}', '{1000,1000}', '{0,0}', '1970-01-01 00:00:23.852+00', '1970-01-08 00:00:23.931+00', 'PLAYING', 't', '{}', null, null, null, null, '{}', null, 'f'),
  ('f82c950e-7b74-4d7a-a701-1525ebae3dd5', '2', 'FRIEND', 'f', 'center', '9', ' /  / e1 a5 e9 / 6 6 6 / 1', '180', '0', 'XTRJMPGY', 'f9926296-c183-4f77-80d1-9668d278128e', '{f9926296-c183-4f77-80d1-9668d278128e,NULL,df89595a-e6e6-47d6-988c-a8288c3fd0e7}', '{0,0,0}', '2026-12-26 09:35:45.627742+00', null, ' /  / e1 a5 e9 / 6 6 6 / 1', '', '', '{}', '{180000,180000,180000}', '{1000,1000,1000}', '{0,0,0}', '1970-01-01 00:00:23.885+00', '1970-01-02 00:00:24.085+00', 'WAITING', 'f', '{}', null, null, null, null, '{}', null, 'f'),
  ('23c66954-9d4c-4f44-ba66-a8b0a94524af', '6', 'QUEUE', 't', 'classic', '9', ' /  / e1 e9 / 10 10 / 1', '180', '0', null, null, '{f9926296-c183-4f77-80d1-9668d278128e,df89595a-e6e6-47d6-988c-a8288c3fd0e7}', '{0,0}', '2026-12-26 09:35:39.452674+00', '00-9311d88fbe5d114229b71bcc3e0a71a2-3b9b87af0cabf61f-01', 'a1 /  / e3 e8 / 10 9 / 1', 'e2 e8 e3 a1h', '0101', '{180000,180000,179916,179931}', '{179853,179931}', '{1000,1000}', '{0,0}', '1970-01-01 00:00:18.964+00', null, 'FINISHED', 't', '{}', 'RESIGNATION', '0', '1', '2026-12-26 09:35:40.726044+00', '{}', null, 'f'),
  ('83ed532d-a30f-4879-9f32-558fa7813907', '5', 'QUEUE', 't', 'classic', '9', ' /  / e1 e9 / 10 10 / 1', '180', '0', null, null, '{f9926296-c183-4f77-80d1-9668d278128e,8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8}', '{0,0}', '2026-12-26 09:35:44.24242+00', '00-267ce251fd5e52d566427158bd20ffd4-a2642f1aecf189c1-01', ' /  / e2 e8 / 10 10 / 1', 'e2 e8', '01', '{180000,180000}', '{179971,180000}', '{1000,1000}', '{0,0}', '1970-01-01 00:00:22.612+00', null, 'FINISHED', 't', '{}', 'RESIGNATION', '1', '0', '2026-12-26 09:35:44.355136+00', '{}', null, 't'),
  ('319d3aa0-f210-4c81-9d5b-d7209737aa93', '3', 'BOT', 'f', 'classic', '9', ' /  / e1 e9 / 10 10 / 1', null, '0', null, 'df89595a-e6e6-47d6-988c-a8288c3fd0e7', '{df89595a-e6e6-47d6-988c-a8288c3fd0e7,NULL}', '{0,1}', '2026-12-26 09:35:45.66956+00', null, ' /  / e2 e8 / 10 10 / 1', 'e2 e8', '01', '{}', '{}', '{1000,1000}', '{0,0}', '1970-01-01 00:00:23.984+00', '1970-01-08 00:00:24.127+00', 'PLAYING', 't', '{}', null, null, null, null, '{}', null, 'f'),
  ('550c5279-db81-4368-af96-f8138f883338', '4', 'QUEUE', 't', 'classic', '9', ' /  / e1 e9 / 10 10 / 1', '180', '0', null, null, '{f5632bfa-6f3d-4307-b153-57c48791f883,38e813fb-774e-4d1b-ad1a-8d6df4010684}', '{0,0}', '2026-12-26 09:35:45.800021+00', '00-9106c5712b07b7d10b29445fe594d93b-be4b935b79cc718d-01', ' /  / e2 e8 / 10 10 / 1', 'e2 e8', '01', '{180000,180000}', '{176138,180000}', '{1000,1000}', '{0,0}', '1970-01-01 00:00:28.006+00', null, 'FINISHED', 't', '{}', 'RESIGNATION', '1', '0', '2026-12-26 09:35:49.748956+00', '{}', null, 'f'),
  ('dbc39874-58d8-49ef-a315-9a810c597d42', '4', 'QUEUE', 't', 'classic', '9', ' /  / e1 e9 / 10 10 / 1', '180', '0', null, null, '{195c2763-3779-45a5-9b69-3b9beecb3f4e,2bec747d-138e-49ab-bab6-cde925f34447}', '{0,0}', '2026-12-26 09:35:45.992447+00', '00-71df981dba54c176d089b54a1a9e22a2-2135c5c85f9494f9-01', ' /  / e3 e8 / 10 10 / 2', 'e2 e8 e3', '010', '{180000,180000,179964}', '{179964,180000}', '{1000,1000}', '{0,0}', '1970-01-01 00:00:24.373+00', '1970-01-01 00:00:54.45+00', 'PLAYING', 't', '{}', null, null, null, null, '{}', null, 'f');

insert into game.heartbeat (single, beat_at, resume_at, play_time) overriding system value values
  ('t', '2026-12-26 09:35:53.60525+00', '1970-01-01 00:00:00+00', '1970-01-01 00:00:31.863252+00');

insert into game.known_players (id, username, name_key, status, guest, admin, token_epoch, version, changed_at) overriding system value values
  ('c4833917-b40c-4295-8e11-d7f953afbf70', 'admin', 'admin', 'ACTIVE', 'f', 't', '1', '1', '2026-12-26 09:35:31.693081+00'),
  ('f9926296-c183-4f77-80d1-9668d278128e', 'ada', 'ada', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:35.868504+00'),
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', 'bob', 'bob', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.245016+00'),
  ('38e813fb-774e-4d1b-ad1a-8d6df4010684', 'cyd', 'cyd', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.580926+00'),
  ('f5632bfa-6f3d-4307-b153-57c48791f883', 'dan', 'dan', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.010371+00'),
  ('195c2763-3779-45a5-9b69-3b9beecb3f4e', 'eve', 'eve', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.295117+00'),
  ('2bec747d-138e-49ab-bab6-cde925f34447', 'fay', 'fay', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.632323+00'),
  ('5c0c4cb1-7061-4da1-8869-e763fa00b09a', 'مریم', 'مریم', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.941463+00'),
  ('c6d519dd-3eba-4e5e-a6c9-497342a234a7', 'guest-750145198567', 'guest-750145198567', 'ACTIVE', 't', 'f', '0', '1', '2026-12-26 09:35:38.301463+00'),
  ('8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'cheat', 'cheat', 'BANNED', 'f', 'f', '1', '2', '2026-12-26 09:35:45.323945+00'),
  ('9a657408-e449-452b-8dfc-a864fbaa678d', 'late', 'late', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:49.224314+00');

insert into game.participants (player_id, created_at, game_id, queued, active) overriding system value values
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', '2026-12-26 09:35:39.452674+00', '23c66954-9d4c-4f44-ba66-a8b0a94524af', 't', 'f'),
  ('f9926296-c183-4f77-80d1-9668d278128e', '2026-12-26 09:35:39.452674+00', '23c66954-9d4c-4f44-ba66-a8b0a94524af', 't', 'f'),
  ('8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', '2026-12-26 09:35:44.24242+00', '83ed532d-a30f-4879-9f32-558fa7813907', 't', 'f'),
  ('f9926296-c183-4f77-80d1-9668d278128e', '2026-12-26 09:35:44.24242+00', '83ed532d-a30f-4879-9f32-558fa7813907', 't', 'f'),
  ('5c0c4cb1-7061-4da1-8869-e763fa00b09a', '2026-12-26 09:35:45.384885+00', '9bb683f1-fcb4-4b47-82f2-151bfb1d02a5', 'f', 't'),
  ('c6d519dd-3eba-4e5e-a6c9-497342a234a7', '2026-12-26 09:35:45.384885+00', '9bb683f1-fcb4-4b47-82f2-151bfb1d02a5', 'f', 't'),
  ('f9926296-c183-4f77-80d1-9668d278128e', '2026-12-26 09:35:45.627742+00', 'f82c950e-7b74-4d7a-a701-1525ebae3dd5', 'f', 't'),
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', '2026-12-26 09:35:45.627742+00', 'f82c950e-7b74-4d7a-a701-1525ebae3dd5', 'f', 't'),
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', '2026-12-26 09:35:45.66956+00', '319d3aa0-f210-4c81-9d5b-d7209737aa93', 'f', 't'),
  ('195c2763-3779-45a5-9b69-3b9beecb3f4e', '2026-12-26 09:35:45.992447+00', 'dbc39874-58d8-49ef-a315-9a810c597d42', 't', 't'),
  ('2bec747d-138e-49ab-bab6-cde925f34447', '2026-12-26 09:35:45.992447+00', 'dbc39874-58d8-49ef-a315-9a810c597d42', 't', 't'),
  ('38e813fb-774e-4d1b-ad1a-8d6df4010684', '2026-12-26 09:35:45.800021+00', '550c5279-db81-4368-af96-f8138f883338', 't', 'f'),
  ('f5632bfa-6f3d-4307-b153-57c48791f883', '2026-12-26 09:35:45.800021+00', '550c5279-db81-4368-af96-f8138f883338', 't', 'f');

insert into game.replicas (id, seen_at) overriding system value values
  ('46c556f1-407f-47a0-b7aa-7478b2049177', '1970-01-01 00:00:31.344+00');

insert into game.reviews (game_id, requested_at, leased_until, moves, ready) overriding system value values
  ('23c66954-9d4c-4f44-ba66-a8b0a94524af', '2026-12-26 09:35:41.512472+00', '2026-12-26 09:35:54.08671+00', '{"{\"ply\":1,\"seat\":0,\"move\":\"e2\",\"score\":0.35,\"best\":\"e2\",\"bestScore\":0.35,\"distances\":[7,8],\"label\":\"best\"}","{\"ply\":2,\"seat\":1,\"move\":\"e8\",\"score\":-0.24,\"best\":\"e8\",\"bestScore\":-0.24,\"distances\":[7,7],\"label\":\"best\"}","{\"ply\":3,\"seat\":0,\"move\":\"e3\",\"score\":0.27,\"best\":\"e3\",\"bestScore\":0.27,\"distances\":[6,7],\"label\":\"best\"}","{\"ply\":4,\"seat\":1,\"move\":\"a1h\",\"score\":-2.78,\"best\":\"e7\",\"bestScore\":-0.24,\"distances\":[6,7],\"label\":\"mistake\"}"}', 't');

insert into matchmaking.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value values
  ('1', '1.0', 'common', 'SQL', 'db/common/V1_0__common.sql', '-1774144012', 'quoridor_postgres_matchmaking', '2026-12-26 09:35:19.041725', '82', 't'),
  ('2', '1.1', 'tickets', 'SQL', 'db/migration/V1_1__tickets.sql', '-129105582', 'quoridor_postgres_matchmaking', '2026-12-26 09:35:19.307189', '87', 't');

insert into matchmaking.known_players (id, username, name_key, status, guest, admin, token_epoch, version, changed_at) overriding system value values
  ('c4833917-b40c-4295-8e11-d7f953afbf70', 'admin', 'admin', 'ACTIVE', 'f', 't', '1', '1', '2026-12-26 09:35:31.787777+00'),
  ('f9926296-c183-4f77-80d1-9668d278128e', 'ada', 'ada', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:35.871055+00'),
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', 'bob', 'bob', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.240851+00'),
  ('38e813fb-774e-4d1b-ad1a-8d6df4010684', 'cyd', 'cyd', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.587324+00'),
  ('f5632bfa-6f3d-4307-b153-57c48791f883', 'dan', 'dan', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.945145+00'),
  ('195c2763-3779-45a5-9b69-3b9beecb3f4e', 'eve', 'eve', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.294795+00'),
  ('2bec747d-138e-49ab-bab6-cde925f34447', 'fay', 'fay', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.631658+00'),
  ('5c0c4cb1-7061-4da1-8869-e763fa00b09a', 'مریم', 'مریم', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.947199+00'),
  ('c6d519dd-3eba-4e5e-a6c9-497342a234a7', 'guest-750145198567', 'guest-750145198567', 'ACTIVE', 't', 'f', '0', '1', '2026-12-26 09:35:38.309977+00'),
  ('8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'cheat', 'cheat', 'BANNED', 'f', 'f', '1', '2', '2026-12-26 09:35:45.318611+00');

insert into matchmaking.opponents (player_id, rating, deviation, rating_version, last_opponent, last_game_at) overriding system value values
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', '1337.7879985296545', '290.23050778223865', '1', 'f9926296-c183-4f77-80d1-9668d278128e', '2026-12-26 09:35:40.726044+00'),
  ('8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', '1500', '286.8236159667906', '2', 'f9926296-c183-4f77-80d1-9668d278128e', '2026-12-26 09:35:44.355136+00'),
  ('f9926296-c183-4f77-80d1-9668d278128e', '1662.2120014703455', '256.15255854252354', '3', '8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', '2026-12-26 09:35:44.355136+00');

insert into matchmaking.queue_state (single, paused) overriding system value values
  ('t', 'f');

insert into matchmaking.tickets (id, number, player_id, mode, size, players, rated, max_rating_gap, status, game_id, created_at, expires_at, settled_at, cancel_requested, told, released, trace) overriding system value values
  ('5297c506-a178-4953-9d05-fe724f9d8764', '1', 'f9926296-c183-4f77-80d1-9668d278128e', 'classic', '9', '2', 't', null, 'MATCHED', '23c66954-9d4c-4f44-ba66-a8b0a94524af', '2026-12-26 09:35:39.032092+00', '2026-12-26 09:36:39.032092+00', '2026-12-26 09:35:39.573471+00', 'f', 't', 't', null),
  ('37ffd388-5adb-49d8-8593-f1596207992e', '2', 'df89595a-e6e6-47d6-988c-a8288c3fd0e7', 'classic', '9', '2', 't', null, 'MATCHED', '23c66954-9d4c-4f44-ba66-a8b0a94524af', '2026-12-26 09:35:39.139526+00', '2026-12-26 09:36:39.139526+00', '2026-12-26 09:35:39.573471+00', 'f', 't', 't', null),
  ('1670ee00-822c-4f08-b312-90ed65e9601e', '4', 'f9926296-c183-4f77-80d1-9668d278128e', 'classic', '9', '2', 't', null, 'MATCHED', '83ed532d-a30f-4879-9f32-558fa7813907', '2026-12-26 09:35:44.208237+00', '2026-12-26 09:36:44.208237+00', '2026-12-26 09:35:44.252664+00', 'f', 't', 't', null),
  ('052a4cbd-13c0-4bff-9a4b-af1233278bfe', '3', '8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'classic', '9', '2', 't', null, 'MATCHED', '83ed532d-a30f-4879-9f32-558fa7813907', '2026-12-26 09:35:44.184457+00', '2026-12-26 09:36:44.184457+00', '2026-12-26 09:35:44.252664+00', 't', 't', 't', null),
  ('a83971db-5601-4893-b6c0-87d00452a1d9', '5', '38e813fb-774e-4d1b-ad1a-8d6df4010684', 'classic', '9', '2', 't', null, 'MATCHED', '550c5279-db81-4368-af96-f8138f883338', '2026-12-26 09:35:45.757776+00', '2026-12-26 09:36:45.757776+00', '2026-12-26 09:35:45.807955+00', 'f', 't', 'f', null),
  ('43fd786e-55dd-4e5f-b4b3-578421edd506', '6', 'f5632bfa-6f3d-4307-b153-57c48791f883', 'classic', '9', '2', 't', null, 'MATCHED', '550c5279-db81-4368-af96-f8138f883338', '2026-12-26 09:35:45.776865+00', '2026-12-26 09:36:45.776865+00', '2026-12-26 09:35:45.807955+00', 'f', 't', 'f', null),
  ('b8d696f0-4c3b-43e9-8bba-11020ba6d2b0', '7', '195c2763-3779-45a5-9b69-3b9beecb3f4e', 'classic', '9', '2', 't', null, 'MATCHED', 'dbc39874-58d8-49ef-a315-9a810c597d42', '2026-12-26 09:35:45.927922+00', '2026-12-26 09:36:45.927922+00', '2026-12-26 09:35:46.003522+00', 'f', 't', 'f', null),
  ('10d6dda8-4368-4c40-a3ad-0d452e26a7d3', '8', '2bec747d-138e-49ab-bab6-cde925f34447', 'classic', '9', '2', 't', null, 'MATCHED', 'dbc39874-58d8-49ef-a315-9a810c597d42', '2026-12-26 09:35:45.946969+00', '2026-12-26 09:36:45.946969+00', '2026-12-26 09:35:46.003522+00', 'f', 't', 'f', null);

insert into rating.accounts (id, username, name_key, password_hash, status, admin, token_epoch, version, created_at) overriding system value values
  ('c4833917-b40c-4295-8e11-d7f953afbf70', 'admin', 'admin', null, 'ACTIVE', 't', '1', '1', '2026-12-26 09:35:30.721582+00'),
  ('f9926296-c183-4f77-80d1-9668d278128e', 'ada', 'ada', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:35.800211+00'),
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', 'bob', 'bob', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:36.175804+00'),
  ('38e813fb-774e-4d1b-ad1a-8d6df4010684', 'cyd', 'cyd', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:36.520365+00'),
  ('f5632bfa-6f3d-4307-b153-57c48791f883', 'dan', 'dan', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:36.854438+00'),
  ('195c2763-3779-45a5-9b69-3b9beecb3f4e', 'eve', 'eve', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:37.23591+00'),
  ('2bec747d-138e-49ab-bab6-cde925f34447', 'fay', 'fay', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:37.573268+00'),
  ('5c0c4cb1-7061-4da1-8869-e763fa00b09a', 'مریم', 'مریم', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:37.907675+00'),
  ('c6d519dd-3eba-4e5e-a6c9-497342a234a7', 'guest-750145198567', 'guest-750145198567', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:38.250374+00'),
  ('8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'cheat', 'cheat', null, 'BANNED', 'f', '1', '2', '2026-12-26 09:35:38.176154+00'),
  ('9a657408-e449-452b-8dfc-a864fbaa678d', 'late', 'late', null, 'ACTIVE', 'f', '0', '1', '2026-12-26 09:35:49.151335+00');

insert into rating.audit_log (id, at, admin_id, admin, action, subject, detail) overriding system value values
  ('1', '2026-12-26 09:35:45.299434+00', 'c4833917-b40c-4295-8e11-d7f953afbf70', 'admin', 'ban', '8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'engine');

insert into rating.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value values
  ('1', '1.0', 'common', 'SQL', 'db/common/V1_0__common.sql', '-1774144012', 'quoridor_postgres_rating', '2026-12-26 09:35:19.490448', '89', 't'),
  ('2', '1.1', 'accounts and ratings', 'SQL', 'db/migration/V1_1__accounts_and_ratings.sql', '1535848397', 'quoridor_postgres_rating', '2026-12-26 09:35:19.761362', '177', 't');

insert into rating.known_players (id, username, name_key, status, guest, admin, token_epoch, version, changed_at) overriding system value values
  ('c4833917-b40c-4295-8e11-d7f953afbf70', 'admin', 'admin', 'ACTIVE', 'f', 't', '1', '1', '2026-12-26 09:35:31.33206+00'),
  ('f9926296-c183-4f77-80d1-9668d278128e', 'ada', 'ada', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:35.817599+00'),
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', 'bob', 'bob', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.190098+00'),
  ('38e813fb-774e-4d1b-ad1a-8d6df4010684', 'cyd', 'cyd', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.539415+00'),
  ('f5632bfa-6f3d-4307-b153-57c48791f883', 'dan', 'dan', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:36.877646+00'),
  ('195c2763-3779-45a5-9b69-3b9beecb3f4e', 'eve', 'eve', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.248499+00'),
  ('2bec747d-138e-49ab-bab6-cde925f34447', 'fay', 'fay', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.59506+00'),
  ('5c0c4cb1-7061-4da1-8869-e763fa00b09a', 'مریم', 'مریم', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:37.91245+00'),
  ('c6d519dd-3eba-4e5e-a6c9-497342a234a7', 'guest-750145198567', 'guest-750145198567', 'ACTIVE', 't', 'f', '0', '1', '2026-12-26 09:35:38.262491+00'),
  ('8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'cheat', 'cheat', 'BANNED', 'f', 'f', '1', '2', '2026-12-26 09:35:45.296979+00'),
  ('9a657408-e449-452b-8dfc-a864fbaa678d', 'late', 'late', 'ACTIVE', 'f', 'f', '0', '1', '2026-12-26 09:35:49.165356+00');

insert into rating.ledger (id, game_id, refund, winner_id, loser_id, plies, at, flagged, winner_before, winner_after, loser_before, loser_after) overriding system value values
  ('1', '23c66954-9d4c-4f44-ba66-a8b0a94524af', 'f', 'f9926296-c183-4f77-80d1-9668d278128e', 'df89595a-e6e6-47d6-988c-a8288c3fd0e7', '4', '2026-12-26 09:35:40.726044+00', 'f', '1500', '1662.2120014703455', '1500', '1337.7879985296545'),
  ('2', '83ed532d-a30f-4879-9f32-558fa7813907', 'f', '8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'f9926296-c183-4f77-80d1-9668d278128e', '2', '2026-12-26 09:35:44.355136+00', 'f', '1500', '1731.7248849605664', '1662.2120014703455', '1497.6214750599534'),
  ('3', '83ed532d-a30f-4879-9f32-558fa7813907', 't', '8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', 'f9926296-c183-4f77-80d1-9668d278128e', '2', '2026-12-26 09:35:44.863213+00', 'f', '1731.7248849605664', '1500', '1497.6214750599534', '1662.2120014703455');

insert into rating.name_shapes (shape, account_id) overriding system value values
  ('adrnin', 'c4833917-b40c-4295-8e11-d7f953afbf70'),
  ('ada', 'f9926296-c183-4f77-80d1-9668d278128e'),
  ('bob', 'df89595a-e6e6-47d6-988c-a8288c3fd0e7'),
  ('cyd', '38e813fb-774e-4d1b-ad1a-8d6df4010684'),
  ('dan', 'f5632bfa-6f3d-4307-b153-57c48791f883'),
  ('eve', '195c2763-3779-45a5-9b69-3b9beecb3f4e'),
  ('fay', '2bec747d-138e-49ab-bab6-cde925f34447'),
  ('مریم', '5c0c4cb1-7061-4da1-8869-e763fa00b09a'),
  ('cheat', '8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8'),
  ('guest-75ol45l98567', 'c6d519dd-3eba-4e5e-a6c9-497342a234a7'),
  ('late', '9a657408-e449-452b-8dfc-a864fbaa678d');

insert into rating.ratings (player_id, rating, deviation, volatility, games, wins, last_played_at, established_until, shelf, version) overriding system value values
  ('df89595a-e6e6-47d6-988c-a8288c3fd0e7', '1337.7879985296545', '290.23050778223865', '0.05999967537233814', '1', '0', '2026-12-26 09:35:40.726044+00', null, '18662', '1'),
  ('8c6c0edf-4cd0-4ed9-b45a-1bd077dfdab8', '1500', '286.8236159667906', '0.060000365011521076', '0', '0', '2026-12-26 09:35:44.355136+00', null, null, '2'),
  ('f9926296-c183-4f77-80d1-9668d278128e', '1662.2120014703455', '256.15255854252354', '0.060000161149782315', '1', '1', '2026-12-26 09:35:44.355136+00', null, '18338', '3');

insert into rating.shelf_counts (shelf, players) overriding system value values
  ('18662', '1'),
  ('18268', '0'),
  ('18502', '0'),
  ('18338', '1');

insert into rating.voided_games (game_id) overriding system value values
  ('83ed532d-a30f-4879-9f32-558fa7813907');

SELECT pg_catalog.setval('events.deliveries_id_seq', 45, true);
SELECT pg_catalog.setval('game.audit_log_id_seq', 1, true);
SELECT pg_catalog.setval('matchmaking.audit_log_id_seq', 1, false);
SELECT pg_catalog.setval('matchmaking.tickets_number_seq', 8, true);
SELECT pg_catalog.setval('rating.audit_log_id_seq', 1, true);
SELECT pg_catalog.setval('rating.ledger_id_seq', 3, true);
