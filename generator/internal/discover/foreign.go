package discover

import (
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
)

// foreignConfig is the generator_config.yml of HashiCorp's tfplugingen-openapi.
type foreignConfig struct {
	Provider struct {
		Name      string   `yaml:"name"`
		SchemaRef string   `yaml:"schema_ref"`
		Ignores   []string `yaml:"ignores"`
	} `yaml:"provider,required"`
	Resources map[string]struct {
		Create *foreignCall  `yaml:"create,required"`
		Read   *foreignCall  `yaml:"read,required"`
		Update *foreignCall  `yaml:"update"`
		Delete *foreignCall  `yaml:"delete"`
		Schema foreignSchema `yaml:"schema"`
	} `yaml:"resources"`
	DataSources map[string]struct {
		Read   *foreignCall  `yaml:"read,required"`
		Schema foreignSchema `yaml:"schema"`
	} `yaml:"data_sources"`
}

type foreignCall struct {
	config.Pos
	Path   string `yaml:"path,required"`
	Method string `yaml:"method,required"`
}

// foreignSchema names attributes by their wire names, with no step for elements.
type foreignSchema struct {
	Ignores    []string `yaml:"ignores"`
	Attributes struct {
		// Aliases rename parameters.
		Aliases   map[string]string `yaml:"aliases"`
		Overrides map[string]struct {
			Description string `yaml:"description"`
		} `yaml:"overrides"`
	} `yaml:"attributes"`
}

func loadForeign(file string) (*foreignConfig, error) {
	data, err := fault.ReadText(file)
	if err != nil {
		return nil, err
	}
	var foreign foreignConfig
	return &foreign, config.Decode(file, data, &foreign)
}

func (f *foreignCall) call() config.Call {
	if f == nil {
		return ""
	}
	return config.NewCall(f.Method, f.Path)
}
