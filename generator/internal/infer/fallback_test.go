package infer_test

import (
	"fmt"
	"testing"
)

func TestTheDefaultMappingIsTriedLastAndTakesAnyValue(t *testing.T) {
	specText, configText := thing{
		create:  `{oneOf: [{$ref: "@Other"}, {$ref: "@Cat"}, {$ref: "@Dog"}], discriminator: {propertyName: kind, defaultMapping: Other}}`,
		schemas: "Other: " + object("kind: STR, note: STR") + ", Cat: " + object("kind: STR, lives: INT") + ", Dog: " + object("kind: STR, bark: STR"),
	}.texts()
	var got string
	for _, v := range provider(t, specText, configText).Resources[0].Root.Traits.Variants {
		got += fmt.Sprintln(v.Name, v.When, v.Required, v.Optional)
	}
	same(t, "variants", got, "Cat map[kind:[Cat]] [kind] [lives]\nDog map[kind:[Dog]] [kind] [bark]\nOther map[] [] [kind note]\n")
}
