# The streams are Vert.x routes, which the annotation scanner does not see. Their messages' schemas come from Java.
openapi: 3.0.3
info: {title: game-service, version: "1"}
tags:
  - name: Live
    description: Seek, play and watch on one socket. `/q/asyncapi` describes every stream.
paths:
  /api/v1/games/{id}/events:
    get:
      tags: [Live]
      operationId: watchGame
      summary: Follow a game as server-sent events
      description: |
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
          description: |
            The stream, to be read as it arrives. Each event is unnamed, and its data is a `GameMessage`.
          content:
            text/event-stream:
              schema: {type: string, format: binary}
  /api/v1/games/{id}/socket:
    get:
      tags: [Live]
      operationId: openGameSocket
      summary: Follow and play a game over a WebSocket
      description: |
        The server sends each `GameMessage`, and takes each `GameCommand`. Authenticate with the
        `Authorization` header or with `auth`, which also renews the token.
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
        It replays what is open, and then sends `ready`. While it is open you are online, and your
        ticket needs no polling.
      x-errors: too_many_streams
      security:
        - bearer: []
      responses:
        "200":
          description: |
            The stream, to be read as it arrives. Each event is unnamed, and its data is a `PlayerMessage`.
          content:
            text/event-stream:
              schema: {type: string, format: binary}
  /api/v1/stream/socket:
    get:
      tags: [Live]
      operationId: openPlayerSocket
      summary: Seek, play, watch and follow all that concerns you, over one WebSocket
      description: |
        The server sends each `SocketMessage`, and takes each `SocketCommand`. Authenticate with the
        `Authorization` header or with `auth`. Without a token, `subscribe` within 10 seconds.
      x-errors: too_many_streams invalid_token token_expired token_revoked banned
      parameters:
        - name: browser
          in: query
          description: A person's page. A bot account does not count as online through it.
          schema: {type: boolean, default: false}
        - name: games
          in: query
          description: Subscribe to each of the player's live timed games, from its start to its end.
          schema: {type: boolean}
        - name: legalMoves
          in: query
          description: Add `legalMoves` to each move message, unless a subscription says otherwise.
          schema: {type: boolean}
      responses:
        "101":
          description: The socket is open.
