package org.quoridor.matchmaking.challenge;

import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.platform.api.StreamMessage;

@Schema(description = "A challenge from or to the player was made or has changed, or is open.")
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
record ChallengeMessage(Challenge challenge) implements StreamMessage {}
