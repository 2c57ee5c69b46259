package api

import (
	"slices"
	"strings"
)

// Setting is one argument of the provider block.
type Setting struct {
	Name        string
	Type        SettingType
	Description string
	Sensitive   bool
}

// SettingType is a setting's Terraform type, as documentation spells it.
type SettingType string

// The types of setting.
const (
	StringSetting SettingType = "String"
	BoolSetting   SettingType = "Boolean"
	NumberSetting SettingType = "Number"
	ListSetting   SettingType = "List of String"
	MapSetting    SettingType = "Map of String"
)

// Env returns the environment variable that stands in for the setting of the
// named provider. A list or a map has none.
func (s Setting) Env(provider string) string {
	if s.Type == ListSetting || s.Type == MapSetting {
		return ""
	}
	return strings.ToUpper(strings.ReplaceAll(provider, "-", "_") + "_" + s.Name)
}

// Describe returns the description with the environment variable, in Markdown.
func (s Setting) Describe(provider string) string {
	if env := s.Env(provider); env != "" {
		return s.Description + " Also read from `" + env + "`."
	}
	return s.Description
}

// Settings returns the provider's settings: the endpoint and other servers, the credentials, the
// shared parameters, and then those that every provider has.
func (p Provider) Settings() []Setting {
	endpoint := Setting{"endpoint", StringSetting, "The API's base URL, with its base path.", false}
	if p.Endpoint != "" {
		endpoint.Description += " Defaults to `" + p.Endpoint + "`."
	}
	settings := []Setting{endpoint}
	for _, server := range p.Servers {
		settings = append(settings, Setting{server.Setting, StringSetting, server.describe(), false})
	}
	for _, credential := range p.Credentials {
		for _, setting := range credential.Settings() {
			if !slices.ContainsFunc(settings, func(s Setting) bool { return s.Name == setting.Name }) {
				settings = append(settings, setting)
			}
		}
	}
	for _, name := range p.Parameters {
		settings = append(settings, Setting{name, StringSetting, "The `" + name + "` of each resource and data source that needs one and does not set it.", false})
	}
	return append(settings, connectionSettings...)
}

func (s Server) describe() string {
	const text = "The base URL of the operations that have a server of their own. "
	switch {
	case s.URL == "":
		return text + "Defaults to `endpoint`."
	case s.IsRelative():
		return text + "Defaults to `" + s.URL + "` on the host of `endpoint`."
	case s.HasVariable():
		return text + "It has the form `" + s.URL + "`. Defaults to `endpoint` if that is set."
	}
	return text + "Defaults to `endpoint` if that is set, and else to `" + s.URL + "`."
}

// Settings returns the settings that hold the credential.
func (c Credential) Settings() []Setting {
	switch c.Kind {
	case Basic:
		return []Setting{
			{"username", StringSetting, "The user name for basic authentication.", false},
			{"password", StringSetting, "The password for basic authentication.", true},
		}
	case OAuth2:
		return []Setting{
			{"client_id", StringSetting, "The OAuth2 client ID.", false},
			{"client_secret", StringSetting, "The OAuth2 client secret.", true},
			{"token_url", StringSetting, "Where OAuth2 tokens are issued, if not where the API's specification says.", false},
			{"scopes", ListSetting, "The OAuth2 scopes to ask for.", false},
		}
	}
	text := "The credential that is sent in " + c.place()
	if c.OnRequest {
		text += ", for the operations that need this one"
	}
	if c.Fallback != "" {
		text += ". Defaults to `" + c.Fallback + "`"
	}
	return []Setting{{c.Setting, StringSetting, text + ".", true}}
}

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

var connectionSettings = []Setting{
	{"headers", MapSetting, "Headers to send with every request.", true},
	{"ca_cert_pem", StringSetting, "Certificates to trust besides the system's, in PEM.", false},
	{"client_cert_pem", StringSetting, "A client certificate, in PEM.", false},
	{"client_key_pem", StringSetting, "The client certificate's private key, in PEM.", true},
	{"insecure", BoolSetting, "Whether to skip checking the server's certificate.", false},
	{"request_timeout", StringSetting, "How long one HTTP request may take, such as `30s`. Defaults to `2m`.", false},
	{"max_retries", NumberSetting, "How often to repeat a failed request, where that is safe. Defaults to 6.", false},
	{"requests_per_second", NumberSetting, "The most requests to send in a second; 0 is no limit.", false},
}
