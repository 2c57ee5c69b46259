package settings

import (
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

// readAuth takes the credentials that are set. Where two want the same header,
// one in the block beats one from the environment, and then the first wins.
func (s *Settings) readAuth() {
	s.config.Auth = client.Auth{Keys: newKeys(), OnRequest: map[string]client.Keys{}, Hint: s.authHint()}
	for _, inBlock := range []bool{true, false} {
		for _, credential := range s.spec.Credentials {
			if s.isInBlock(credential) == inBlock {
				s.addCredential(credential)
			}
		}
	}
}

func newKeys() client.Keys { return client.Keys{Header: http.Header{}, Query: url.Values{}} }

// isInBlock reports whether the provider block sets any of a credential's settings.
func (s *Settings) isInBlock(credential api.Credential) bool {
	return slices.ContainsFunc(credential.Settings(), func(setting api.Setting) bool {
		return !s.block.Field(setting.Name).IsNull()
	})
}

// authHint is what the client adds to a 401: the settings and variables of each credential.
func (s *Settings) authHint() string {
	var choices []string
	for _, credential := range s.spec.Credentials {
		var names []string
		for _, setting := range credential.Settings() {
			if setting.Type == api.StringSetting {
				names = append(names, setting.Name+" ("+s.env(setting.Name)+")")
			}
		}
		choices = append(choices, strings.Join(names, ", "))
	}
	if len(choices) == 0 {
		return "The API wants credentials. Set them in the provider's headers, or client_cert_pem and client_key_pem."
	}
	return "Check the provider's credentials: " + strings.Join(slices.Compact(choices), "; or ") + "."
}

func (s *Settings) addCredential(credential api.Credential) {
	switch credential.Kind {
	case api.Basic:
		s.addBasic()
	case api.OAuth2:
		s.addOAuth2(credential)
	default:
		s.addKey(credential)
	}
}

// secret reads a setting like text, and has its value hidden in errors and logs.
func (s *Settings) secret(name string) string {
	text := s.text(name, "")
	s.Secrets = append(s.Secrets, text)
	return text
}

// isHeaderFree reports whether no earlier credential has taken a header. OAuth2 takes
// Authorization, although its token is fetched only later.
func (s *Settings) isHeaderFree(header string) bool {
	return s.config.Auth.Header.Get(header) == "" && (s.config.Auth.OAuth2 == nil || !strings.EqualFold(header, authorization))
}

// addKey adds a token or an API key, if the user has set it.
func (s *Settings) addKey(credential api.Credential) {
	// A key that was read from a file ends in a newline.
	setting := credential.Setting
	if credential.Fallback != "" && !s.isSet(setting) {
		setting = credential.Fallback
	}
	key := strings.TrimSpace(s.secret(setting))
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

func (s *Settings) addBasic() {
	username, password := s.text("username", ""), s.secret("password")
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

func (s *Settings) addOAuth2(credential api.Credential) {
	config := &clientcredentials.Config{
		ClientID:     s.text("client_id", ""),
		ClientSecret: strings.TrimSpace(s.secret("client_secret")),
		TokenURL:     s.text("token_url", credential.TokenURL),
		Scopes:       credential.Scopes,
	}
	if config.ClientID+config.ClientSecret == "" || !s.isHeaderFree(authorization) {
		return
	}
	if _, err := url.Parse(config.TokenURL); err != nil || config.TokenURL == "" {
		s.reject("token_url", "must be a URL")
	}
	if scopes := s.block.Field("scopes"); !scopes.IsNull() {
		config.Scopes = nil
		for _, scope := range scopes.Items() {
			config.Scopes = append(config.Scopes, scope.Text())
		}
	}
	s.config.Auth.OAuth2 = config
}
