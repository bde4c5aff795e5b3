package org.quoridor.matchmaking.queue;

import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.platform.api.StreamMessage;

@Schema(description = "The player's ticket was made or has changed, or is open.")
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
record TicketMessage(Ticket ticket) implements StreamMessage {}
