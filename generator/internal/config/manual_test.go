package config

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func manual(t *testing.T) string {
	text, err := os.ReadFile("../../../docs/configuration.md")
	must(t, err)
	return string(text)
}

func TestManualHasEveryKeyAndChoice(t *testing.T) {
	text := manual(t)
	maker := schemaMaker{definitions: map[string]*schema{}}
	maker.of(reflect.TypeFor[Config]())
	for name, definition := range maker.definitions {
		if definition.AnyOf != nil {
			definition = definition.AnyOf[1]
		}
		for key, property := range definition.Properties {
			for _, word := range append(property.Enum, key) {
				if !strings.Contains(text, "`"+word+"`") {
					t.Errorf("%s: %s is not in the manual", name, word)
				}
			}
		}
	}
}

func TestManualExamplesParse(t *testing.T) {
	for _, found := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual(t), -1) {
		// A file's own keys win over merged ones, which supply what an excerpt lacks.
		parse(t, "<<: {version: 1, spec: api.yaml, provider: {name: acme}}\n"+found[1])
	}
}
