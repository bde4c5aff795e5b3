package org.quoridor.matchmaking.queue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.platform.api.StreamMessage;

/** Only describes the command: game-service passes its fields on as a {@link TicketRequest}. */
@Schema(description = "Joins the queue, as `POST /queue/tickets` does. The answer is `ticket`.")
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.TO_THE_PLAYERS_SOCKET)
record SeekCommand(@JsonUnwrapped TicketRequest request) {}
