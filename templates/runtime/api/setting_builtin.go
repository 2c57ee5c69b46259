package api

import (
	"slices"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/value"
)

// builtInSetting returns a setting that users know by its key.
func builtInSetting(key string, t SettingType, description string) Setting {
	return Setting{Declaration: Declaration{Key: key, Name: key, Type: t, Description: description}}
}

func (s Setting) asSecret() Setting {
	s.Sensitive = true
	return s
}

// withDefault gives the setting a default in JSON, and the sentence that tells users of it. Either may be empty.
func (s Setting) withDefault(json, sentence string) Setting {
	s.Default, s.ifUnsetSentence = json, sentence
	return s
}

// builtInSettings returns the endpoint and other servers, the credentials, the
// shared parameters, and then the settings that every provider has.
func (p Provider) builtInSettings() Settings {
	endpoint := builtInSetting("endpoint", StringSetting, "The API's base URL, with its base path.")
	if p.Endpoint != "" {
		endpoint = endpoint.withDefault(value.String(p.Endpoint).String(), "Defaults to `"+p.Endpoint+"`.")
	}
	settings := Settings{endpoint}
	for _, server := range p.Servers {
		settings = append(settings, server.setting(p.SettingName("endpoint")))
	}
	for _, credential := range p.Credentials {
		for _, setting := range credential.Settings() {
			if credential.Fallback != "" {
				setting.ifUnsetSentence = "Defaults to `" + p.SettingName(credential.Fallback) + "`."
			}
			// The provider block has a setting once, however many credentials name it.
			if !slices.ContainsFunc(settings, func(s Setting) bool { return s.Key == setting.Key }) {
				settings = append(settings, setting)
			}
		}
	}
	for _, name := range p.Parameters {
		settings = append(settings, builtInSetting(name, StringSetting, "The `"+name+"` of each resource and data source that needs one and does not set it."))
	}
	return append(settings,
		builtInSetting("headers", MapSetting, "Headers to send with every request.").asSecret(),
		builtInSetting("ca_cert_pem", StringSetting, "Certificates to trust besides the system's, in PEM."),
		builtInSetting("client_cert_pem", StringSetting, "A client certificate, in PEM."),
		builtInSetting("client_key_pem", StringSetting, "The client certificate's private key, in PEM.").asSecret(),
		builtInSetting("insecure", BoolSetting, "Whether to skip checking the server's certificate.").withDefault("false", ""),
		builtInSetting("request_timeout", StringSetting, "How long one HTTP request may take, such as `30s`.").withDefault(`"2m"`, "Defaults to `2m`."),
		builtInSetting("max_retries", NumberSetting, "How often to repeat a failed request, where that is safe.").withDefault("6", "Defaults to 6."),
		builtInSetting("requests_per_second", NumberSetting, "The most requests to send in a second; 0 is no limit.").withDefault(strconv.Itoa(p.RequestsPerSecond), ""),
	)
}

// setting returns the setting with which users replace the server's
// URL. endpoint is the name that they know the endpoint by.
func (s Server) setting(endpoint string) Setting {
	setting := builtInSetting(s.Setting, StringSetting, "The base URL of the operations that have a server of their own.")
	switch {
	case s.URL == "":
		setting.ifUnsetSentence = "Defaults to `" + endpoint + "`."
	case s.IsRelative():
		setting.ifUnsetSentence = "Defaults to `" + s.URL + "` on the host of `" + endpoint + "`."
	case s.HasVariable():
		setting.Description += " It has the form `" + s.URL + "`."
		setting.ifUnsetSentence = "Defaults to `" + endpoint + "` if that is set."
	default:
		setting.ifUnsetSentence = "Defaults to `" + endpoint + "` if that is set, and else to `" + s.URL + "`."
	}
	return setting
}

// Settings returns the settings that hold the credential, as they are without Provider.Declared.
func (c Credential) Settings() Settings {
	switch c.Kind {
	case Basic:
		return Settings{
			builtInSetting("username", StringSetting, "The user name for basic authentication."),
			builtInSetting("password", StringSetting, "The password for basic authentication.").asSecret(),
		}
	case OAuth2:
		tokenURL := builtInSetting("token_url", StringSetting, "Where OAuth2 tokens are issued, if not where the API's specification says.")
		if c.TokenURL != "" {
			tokenURL.Default = value.String(c.TokenURL).String()
		}
		var scopes []value.Value
		for _, scope := range c.Scopes {
			scopes = append(scopes, value.String(scope))
		}
		return Settings{
			builtInSetting("client_id", StringSetting, "The OAuth2 client ID."),
			builtInSetting("client_secret", StringSetting, "The OAuth2 client secret.").asSecret(),
			tokenURL,
			builtInSetting("scopes", ListSetting, "The OAuth2 scopes to ask for.").withDefault(value.List(scopes...).String(), ""),
		}
	}
	text := "The credential that is sent in " + c.place()
	if c.OnRequest {
		text += ", for the operations that need this one"
	}
	return Settings{builtInSetting(c.Setting, StringSetting, text+".").asSecret()}
}

// place says where a key is sent, for its setting's description.
func (c Credential) place() string {
	switch {
	case c.Query != "":
		return "the query parameter `" + c.Query + "`"
	case c.Cookie != "":
		return "the cookie `" + c.Cookie + "`"
	default:
		return "the `" + c.Header + "` header"
	}
}
