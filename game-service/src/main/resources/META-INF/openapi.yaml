# The streams are Vert.x routes, which the annotation scanner does not see.
openapi: 3.0.3
info: {title: game-service, version: "1"}
tags:
  - name: Live
    description: Follow a game as it happens, or all that concerns one player.
paths:
  /api/v1/games/{id}/events:
    get:
      tags: [Live]
      operationId: watchGame
      summary: Follow a game as server-sent events
      description: |
        Each event is unnamed, and its data is one JSON message with a `type`:
        - `snapshot`, with `game`: first, and after any change that is not a move;
        - `move`, with `version`, `ply`, `seat`, `move`, `turn` and `clocksMs`;
        - `end`, with `game`: for every kind of ending;
        - `presence`, with `seat`, `connected` and `claimableInMs`;
        - `paused`, with `resumesInMs`, `clocksMs` and `firstMoveInMs`: an outage has stopped all timers;
        - `resumed`, with `clocksMs` and `firstMoveInMs`: they run again;
        - `ping`, every 10 seconds.

        With a player's token, the stream counts as their presence. It closes two minutes after the
        game has ended.
      x-errors: too_many_streams invalid_token token_expired token_revoked banned
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - name: legalMoves
          in: query
          description: Add `legalMoves` to each move message.
          schema: {type: boolean}
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: {type: string}
              example: |
                data: {"type":"move","version":2,"ply":1,"seat":0,"move":"e2","turn":1,"clocksMs":[180000,180000]}
  /api/v1/games/{id}/socket:
    get:
      tags: [Live]
      operationId: openGameSocket
      summary: Follow and play a game over a WebSocket
      description: |
        Carries the same messages as the event stream. Authenticate with the `Authorization` header
        or with `{"type": "auth", "token": "…"}`, which also renews the token and is answered by
        `{"type": "authenticated", "seats": [0]}`. Then send `{"type": "move", "move": "e2", "ply": 0}`,
        and get the `move` message or `{"type": "error", "code": "…", "detail": "…"}`. As over
        REST, a move may also carry the game's `takebacks`.
      x-errors: too_many_streams invalid_token token_expired token_revoked banned
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - name: legalMoves
          in: query
          description: Add `legalMoves` to each move message.
          schema: {type: boolean}
      responses:
        "101":
          description: The socket is open.
  /api/v1/stream/events:
    get:
      tags: [Live]
      operationId: watchPlayer
      summary: Follow all that concerns you, as server-sent events
      description: |
        It replays what is open, and then sends `ready`. Each event's data is one JSON message with a `type`:
        - `gameStart` and `gameFinish`, with a summary as `game`;
        - `yourTurn`, with `gameId`: your move in a game to which you have no connection;
        - `turnOver`, with `gameId`: you have since moved, or connected;
        - `ticket` and `challenge`, with the object of that name;
        - `rematch`, with `gameId`, `game` and a `status`: offered, accepted, declined, withdrawn or lapsed;
        - `rating`, with `gameId`, `before`, `after`, `refund` and `restored`;
        - `phrase`, with `gameId`, `seat` and `phrase`;
        - `ping`, every 10 seconds.

        While it is open you are online, and your ticket needs no polling.
      x-errors: too_many_streams
      security:
        - bearer: []
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: {type: string}
              example: |
                data: {"type":"ready"}
  /api/v1/stream/socket:
    get:
      tags: [Live]
      operationId: openPlayerSocket
      summary: Follow all that concerns you, over a WebSocket
      description: |
        Carries the same messages as your event stream. Authenticate with the `Authorization` header, or
        within 10 seconds with `{"type": "auth", "token": "…"}`, which is answered by `authenticated`.
      x-errors: too_many_streams invalid_token token_expired token_revoked banned
      responses:
        "101":
          description: The socket is open.
