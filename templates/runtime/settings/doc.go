// Package settings turns a provider block and the environment into a client.
//
// A setting in the block beats its environment variable, which beats the default.
// One that is unknown takes neither: no call is made until it is known. [Values] holds
// the outcome, also for settings that are built from others, or read from a file.
//
// For example, in the provider acme, `provider "acme" { max_retries = 2 }` with
// ACME_TOKEN=abc gives a client for the default endpoint that sends the token, and
// retries twice. A bad value does not stop the reading: it is added to
// [Settings.Problems], so that the user sees all of them at once.
//
// These words recur:
//
//   - The runtime knows a setting by its key, such as token, and users by its name, which the provider's author
//     may change. spec is the provider's declaration, an api.Provider.
//   - A setting is built if a template or a file gives it, as in {base_url}/api. The settings named there are
//     its parts.
//   - Values.byKey holds each setting's value, and how it came about. Get gives the value in the setting's type.
//   - Values.all holds every setting, with the author's changes. A credential's Settings lack those changes, so
//     they are looked up there by key.
//   - withVariables names a setting for a message, as in "token (ACME_TOKEN)". withParts adds its parts.
//   - A value is chosen if the user gave it, in the block or in the environment.
//   - A server is a base URL besides the endpoint, which some operations have. Unless its own setting counts (hasOwnURL),
//     it follows an endpoint that the user has chosen, or else has the spec's URL.
//   - Secrets are texts that the client keeps out of errors and logs. An Unusable client fails each call with its error.
//   - A credential that is OnRequest goes only with the operations that name it. Its Fallback is the setting to
//     use if its own is not set.
//   - A shared parameter is a setting, such as account_id, that fills the attribute of the same name in each
//     resource that does not set it. Such an attribute is FromProvider.
//   - A value's source is where it came from. The block is the greatest, then the environment, then the default.
//   - A declaration's Value is its template, and FromFile names the setting that holds its file's path.
//   - s.text, s.flag, s.duration and s.wholeNumber read a setting by its key. s.reject adds a problem for one.
//   - OtherHostTransport reaches hosts that the API links to, and presents no client certificate.
package settings
