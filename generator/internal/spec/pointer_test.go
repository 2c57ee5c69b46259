package spec

import (
	"path"
	"reflect"
	"testing"
)

func FuzzReferenceSurvivesAsPointer(f *testing.F) {
	for _, ref := range []string{"#/a~1b/~0~01", "../x.yaml#/%7Bid%7D", `dir\x.json`, "#", "#/", "#name", "%23#%", "C:/x", "//host/x"} {
		f.Add(ref)
	}
	f.Fuzz(func(t *testing.T, ref string) {
		parsed, err := parseRef(ref, "models/pet.yaml")
		if err != nil {
			return
		}
		if path.IsAbs(parsed.file) {
			t.Errorf("%q names the absolute path %q", ref, parsed.file)
		}
		if again := parsePointer(parsed.String()); !reflect.DeepEqual(again, parsed) {
			t.Errorf("%q is %#v, but its pointer is %#v", ref, parsed, again)
		}
	})
}
