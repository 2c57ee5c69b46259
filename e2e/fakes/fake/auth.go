package fake

import "net/http"

// Token is the credential that the fakes accept.
const Token = "fake-token"

// RequireToken refuses requests whose Authorization header is not prefix and Token.
func RequireToken(prefix string) Interceptor {
	return func(r *Request, next Handler) Reply {
		if r.Header.Get("Authorization") != prefix+Token {
			return Error(http.StatusUnauthorized, "unable to authenticate")
		}
		return next(r)
	}
}
