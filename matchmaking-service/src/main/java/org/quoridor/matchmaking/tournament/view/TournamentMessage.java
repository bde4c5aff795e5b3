package org.quoridor.matchmaking.tournament.view;

import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.platform.api.StreamMessage;

@Schema(
    description =
        "A tournament of the player's was made, or its `status`, name, description or start, or"
            + " their `entry` has changed.")
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
record TournamentMessage(Tournament tournament) implements StreamMessage {}
