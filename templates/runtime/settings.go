package runtime

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func settingAttribute(provider string, setting api.Setting) schema.Attribute {
	text, sensitive := setting.Describe(provider), setting.Sensitive
	switch setting.Type {
	case api.BoolSetting:
		return schema.BoolAttribute{Optional: true, MarkdownDescription: text}
	case api.NumberSetting:
		return schema.Int64Attribute{Optional: true, MarkdownDescription: text}
	case api.ListSetting:
		return schema.ListAttribute{Optional: true, MarkdownDescription: text, ElementType: types.StringType}
	case api.MapSetting:
		return schema.MapAttribute{Optional: true, MarkdownDescription: text, ElementType: types.StringType, Sensitive: sensitive}
	default:
		return schema.StringAttribute{Optional: true, MarkdownDescription: text, Sensitive: sensitive}
	}
}

// settings reads the provider block and the environment, and gathers what is wrong with them.
type settings struct {
	provider string
	// config is the provider block, with nothing unknown in it.
	config value.Value
	diag.Diagnostics
}

func (s *settings) env(name string) string { return api.Setting{Name: name}.Env(s.provider) }

// text returns a scalar setting. One that the block sets, even to "", takes
// neither the environment's value nor the fallback.
func (s *settings) text(name, fallback string) string {
	if configured := s.config.Field(name); !configured.IsNull() {
		return configured.Text()
	}
	if text := os.Getenv(s.env(name)); text != "" {
		return text
	}
	return fallback
}

func (s *settings) count(name string, fallback int) int {
	n, err := strconv.Atoi(s.text(name, strconv.Itoa(fallback)))
	if err != nil || n < 0 {
		s.reject(name, "must be a whole number, 0 or more")
	}
	return n
}

func (s *settings) flag(name string) bool {
	on, err := strconv.ParseBool(s.text(name, "false"))
	if err != nil {
		s.reject(name, "must be true or false")
	}
	return on
}

func (s *settings) duration(name string, fallback time.Duration) time.Duration {
	d, err := time.ParseDuration(s.text(name, fallback.String()))
	if err != nil || d <= 0 {
		s.reject(name, `must be a length of time, such as "30s" or "2m"`)
	}
	return d
}

// reject reports a bad value by where it came from, and never by what it is.
func (s *settings) reject(name, problem string) {
	const summary = "Invalid provider setting"
	if s.config.Field(name).IsNull() && os.Getenv(s.env(name)) != "" {
		s.AddError(summary, fmt.Sprintf("The environment variable %s %s.", s.env(name), problem))
		return
	}
	s.AddAttributeError(path.Root(name), summary, fmt.Sprintf("%s %s.", name, problem))
}

// unknownSettings says why no call can be made yet, or returns nil. To fall back
// to a default would send requests to the wrong server, or as the wrong user.
func unknownSettings(config value.Value) error {
	var names []string
	for _, name := range config.Keys() {
		if config.Field(name).HasUnknown() {
			names = append(names, name)
		}
	}
	if !config.HasUnknown() {
		return nil
	}
	return fmt.Errorf("the provider's configuration is not known until apply (%s), so the API cannot be called yet. "+
		"First apply what the provider block depends on, with -target", strings.Join(names, ", "))
}
