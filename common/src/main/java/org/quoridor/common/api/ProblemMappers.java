package org.quoridor.common.api;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure of a route into a problem. */
class ProblemMappers {
  @ServerExceptionMapper
  Response any(Throwable failure) {
    return ApiException.from(failure).toResponse();
  }

  @ServerExceptionMapper
  Response refusedByTheFramework(WebApplicationException failure) {
    if (failure instanceof ApiException refusal) {
      return refusal.toResponse();
    }
    int status = failure.getResponse().getStatus();
    if (status >= 500) {
      return any(failure);
    }
    return (status == 405 ? ErrorCode.METHOD_NOT_ALLOWED : ErrorCode.BAD_REQUEST)
        .error()
        .toResponse();
  }

  @ServerExceptionMapper(NotFoundException.class)
  Response noRoute() {
    return ErrorCode.NOT_FOUND
        .because("There is no such route. The API is described at /q/swagger-ui.")
        .toResponse();
  }

  @ServerExceptionMapper(UnauthorizedException.class)
  Response noToken() {
    return ErrorCode.UNAUTHENTICATED
        .because("Send the header \"Authorization: Bearer <accessToken>\".")
        .toResponse();
  }

  @ServerExceptionMapper
  Response badToken(AuthenticationFailedException failure) {
    return failure.getCause() == null ? ErrorCode.INVALID_TOKEN.error().toResponse() : any(failure);
  }

  @ServerExceptionMapper(ForbiddenException.class)
  Response notAnAdmin() {
    return ErrorCode.FORBIDDEN.because("This route is for admins.").toResponse();
  }
}
