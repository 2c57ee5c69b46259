package settings

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/oauth2/clientcredentials"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
)

const authorization = "Authorization"

// readAuth takes the credentials that are set. Where two want the same header, one in the block
// beats one from the environment, which beats a default, and then the first wins.
func (s *Settings) readAuth() {
	s.config.Auth = client.Auth{Keys: newKeys(), OnRequest: map[string]client.Keys{}, Hint: s.authHint()}
	for _, from := range []source{fromBlock, fromEnvironment, fromDefault} {
		for _, credential := range s.values.spec.Credentials {
			if s.sourceOf(credential) == from {
				s.addCredential(credential)
			}
		}
	}
}

func newKeys() client.Keys { return client.Keys{Header: http.Header{}, Query: url.Values{}} }

// sourceOf returns the strongest source of a credential's settings. A key that has no
// value may still fall back on another, and takes its turn with those from the environment.
func (s *Settings) sourceOf(credential api.Credential) source {
	strongest := fromNowhere
	for _, setting := range credential.Settings() {
		strongest = max(strongest, s.values.byKey[setting.Key].source)
	}
	return cmp.Or(strongest, fromEnvironment)
}

// authHint is what the client adds to a 401: the settings and variables of each credential.
func (s *Settings) authHint() string {
	var choices []string
	for _, credential := range s.values.spec.Credentials {
		var names []string
		for _, setting := range credential.Settings() {
			if setting.Type == api.StringSetting {
				names = append(names, s.values.withParts(s.values.all.ByKey(setting.Key)))
			}
		}
		choices = append(choices, strings.Join(names, ", "))
	}
	if name := s.values.spec.SettingName; len(choices) == 0 {
		return "The API wants credentials. Set them in the provider's " + name("headers") + ", or " + name("client_cert_pem") + " and " + name("client_key_pem") + "."
	}
	return "Check the provider's credentials: " + strings.Join(slices.Compact(choices), "; or ") + "."
}

func (s *Settings) addCredential(credential api.Credential) {
	switch credential.Kind {
	case api.Basic:
		s.addBasic()
	case api.OAuth2:
		s.addOAuth2()
	default:
		s.addKey(credential)
	}
}

// settingKeyOf returns the key of the setting that gives a token or an API key: its own, or else the one that it falls back on.
func (v Values) settingKeyOf(credential api.Credential) string {
	if credential.Fallback != "" && v.byKey[credential.Setting].source == fromNowhere {
		return credential.Fallback
	}
	return credential.Setting
}

// isHeaderFree reports whether no earlier credential has taken a header. OAuth2 takes
// Authorization, although its token is fetched only later.
func (s *Settings) isHeaderFree(header string) bool {
	return s.config.Auth.Header.Get(header) == "" && (s.config.Auth.OAuth2 == nil || !strings.EqualFold(header, authorization))
}

// addKey adds a token or an API key, if the user has set it.
func (s *Settings) addKey(credential api.Credential) {
	setting := s.values.settingKeyOf(credential)
	key := strings.TrimSpace(s.text(setting)) // A key that was read from a file ends in a newline.
	if key == "" {
		return
	}
	if strings.ContainsAny(key, "\r\n") {
		s.reject(setting, "must be a single line")
	}
	keys := &s.config.Auth.Keys
	if credential.OnRequest {
		keys = new(newKeys())
	}
	switch key = credential.Prefix + key; {
	case credential.Query != "":
		keys.Query.Set(credential.Query, key)
	case credential.Cookie != "":
		keys.Cookies = append(keys.Cookies, &http.Cookie{Name: credential.Cookie, Value: key})
	case credential.OnRequest || s.isHeaderFree(credential.Header):
		keys.Header.Set(credential.Header, key)
	}
	if credential.OnRequest {
		s.config.Auth.OnRequest[credential.Setting] = *keys
	}
}

// addBasic adds basic authentication, if the user has set it and no other credential has its header.
func (s *Settings) addBasic() {
	username, password := s.text("username"), s.text("password")
	if username+password == "" || !s.isHeaderFree(authorization) {
		return
	}
	encoded := base64.StdEncoding.EncodeToString([]byte(username + ":" + password))
	s.config.Auth.Header.Set(authorization, "Basic "+encoded)
	s.Secrets = append(s.Secrets, encoded)
	if password == "" {
		s.Secrets = append(s.Secrets, username) // the user name is then an API key
	}
}

// addOAuth2 sets up the client credentials flow, if the user has set it and no other credential has its header.
func (s *Settings) addOAuth2() {
	config := &clientcredentials.Config{
		ClientID:     s.text("client_id"),
		ClientSecret: strings.TrimSpace(s.text("client_secret")),
		TokenURL:     s.text("token_url"),
	}
	if config.ClientID+config.ClientSecret == "" || !s.isHeaderFree(authorization) {
		return
	}
	if _, err := url.Parse(config.TokenURL); err != nil || config.TokenURL == "" {
		s.reject("token_url", "must be a URL")
	}
	for _, scope := range s.values.Get("scopes").Items() {
		config.Scopes = append(config.Scopes, scope.Text())
	}
	s.config.Auth.OAuth2 = config
}
