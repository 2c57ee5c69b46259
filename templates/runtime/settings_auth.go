package runtime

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

// auth returns the credentials that are set, and their secrets. Where two want
// the same header, one in the provider block beats one from the environment,
// and then the first wins.
func (s *settings) auth(credentials []api.Credential) (client.Auth, []string) {
	b := authBuilder{settings: s, Auth: client.Auth{Header: http.Header{}, Query: url.Values{}, Hint: s.authHint(credentials)}}
	for _, configured := range []bool{true, false} {
		for _, credential := range credentials {
			if s.configures(credential) == configured {
				b.add(credential)
			}
		}
	}
	return b.Auth, b.secrets
}

func (s *settings) configures(credential api.Credential) bool {
	return slices.ContainsFunc(credential.Settings(), func(setting api.Setting) bool {
		return !s.config.Field(setting.Name).IsNull()
	})
}

func (s *settings) authHint(credentials []api.Credential) string {
	var choices []string
	for _, credential := range credentials {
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

type authBuilder struct {
	*settings
	client.Auth
	secrets []string
}

func (b *authBuilder) add(credential api.Credential) {
	switch credential.Kind {
	case api.Basic:
		b.addBasic()
	case api.OAuth2:
		b.addOAuth2(credential)
	default:
		b.addKey(credential)
	}
}

func (b *authBuilder) secret(name string) string {
	text := b.text(name, "")
	b.secrets = append(b.secrets, text)
	return text
}

func (b *authBuilder) isFree(header string) bool {
	return b.Header.Get(header) == "" && (b.OAuth2 == nil || !strings.EqualFold(header, authorization))
}

func (b *authBuilder) addKey(credential api.Credential) {
	// A key that was read from a file ends in a newline.
	key := strings.TrimSpace(b.secret(credential.Setting))
	if key == "" {
		return
	}
	if strings.ContainsAny(key, "\r\n") {
		b.reject(credential.Setting, "must be a single line")
	}
	switch key = credential.Prefix + key; {
	case credential.Query != "":
		b.Query.Set(credential.Query, key)
	case credential.Cookie != "":
		b.Cookies = append(b.Cookies, &http.Cookie{Name: credential.Cookie, Value: key})
	case b.isFree(credential.Header):
		b.Header.Set(credential.Header, key)
	}
}

func (b *authBuilder) addBasic() {
	username, password := b.text("username", ""), b.secret("password")
	if username+password == "" || !b.isFree(authorization) {
		return
	}
	encoded := base64.StdEncoding.EncodeToString([]byte(username + ":" + password))
	b.Header.Set(authorization, "Basic "+encoded)
	b.secrets = append(b.secrets, encoded)
	if password == "" {
		b.secrets = append(b.secrets, username) // the user name is then an API key
	}
}

func (b *authBuilder) addOAuth2(credential api.Credential) {
	config := &clientcredentials.Config{
		ClientID:     b.text("client_id", ""),
		ClientSecret: strings.TrimSpace(b.secret("client_secret")),
		TokenURL:     b.text("token_url", credential.TokenURL),
		Scopes:       credential.Scopes,
	}
	if config.ClientID+config.ClientSecret == "" || !b.isFree(authorization) {
		return
	}
	if _, err := url.Parse(config.TokenURL); err != nil || config.TokenURL == "" {
		b.reject("token_url", "must be a URL")
	}
	if scopes := b.config.Field("scopes"); !scopes.IsNull() {
		config.Scopes = nil
		for _, scope := range scopes.Items() {
			config.Scopes = append(config.Scopes, scope.Text())
		}
	}
	b.OAuth2 = config
}
