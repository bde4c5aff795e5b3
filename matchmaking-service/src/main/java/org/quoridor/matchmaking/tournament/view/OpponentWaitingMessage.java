package org.quoridor.matchmaking.tournament.view;

import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.platform.api.StreamMessage;

@Schema(
    description =
        "The player's next game of a Swiss or a round robin waits for them to finish another game.")
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
record OpponentWaitingMessage(
    String tournamentId,
    @Schema(description = "About how long they have until they forfeit it.") long forfeitInMs)
    implements StreamMessage {}
