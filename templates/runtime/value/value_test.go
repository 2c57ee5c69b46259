package value

import (
	"math/big"
	"slices"
	"testing"
)

func TestNumbersAreExactAndCanonical(t *testing.T) {
	for text, want := range map[string]string{
		"9007199254740993": "9007199254740993", "123456789012345678901234567890.10": "123456789012345678901234567890.1",
		"1.0": "1", "-0": "0", "-0.0e5": "0", "1e3": "1000", "-12.5E-3": "-0.0125", "0.1": "0.1",
		"007": "", "+1": "", "1.": "", "": "", "1e999999999": "", "NaN": "",
	} {
		if got, ok := Number(text); got.Text() != want || ok != (want != "") {
			t.Errorf("Number(%q) = %q, %t; want %q", text, got.Text(), ok, want)
		}
	}
}

func FuzzNumberKeepsItsValue(f *testing.F) {
	f.Add("-12.50e-3")
	f.Fuzz(func(t *testing.T, text string) {
		number, ok := Number(text)
		if !ok {
			return
		}
		want, _ := new(big.Rat).SetString(text)
		if got, ok := new(big.Rat).SetString(number.Text()); !ok || got.Cmp(want) != 0 {
			t.Errorf("%q became %q", text, number.Text())
		}
	})
}

func TestJSONIsWrittenAsTerraformWritesIt(t *testing.T) {
	got := MustParse("{\t\"b\": [1.50, null, true], \"a\": \"<\\u00e9>\"}").String()
	if want := `{"a":"\u003cé\u003e","b":[1.5,null,true]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if _, err := Parse([]byte(`{} secret`)); err == nil || err.Error() != "not valid JSON: text follows the value" {
		t.Errorf("trailing text gives %v", err)
	}
	if _, err := List(Unknown).MarshalJSON(); err == nil {
		t.Error("an unknown was written as JSON")
	}
}

func TestPaths(t *testing.T) {
	v := MustParse(`{"a.b":{"list":[{"n":1},{},{"n":3}]}}`)
	for path, want := range map[string]string{`a\.b.list.*.n`: "[1,3]", `a\.b.list.2.n`: "3", `a\.b.list.9`: "null", "a.b": "null", ".": v.String()} {
		if got := v.At(path).String(); got != want {
			t.Errorf("At(%q) = %s, want %s", path, got, want)
		}
	}
	if changed := v.With("x.y", Int(1)); changed.At("x.y").Text() != "1" || v.Has("x") {
		t.Errorf("With gave %s and left %s", changed, v)
	}
}

func FuzzPathStepsSurviveJoining(f *testing.F) {
	f.Add(`a.b\`, "*")
	f.Fuzz(func(t *testing.T, first, second string) {
		if steps := []string{first, second}; first != "" && !slices.Equal(SplitPath(JoinPath(steps...)), steps) {
			t.Errorf("%q became %q", steps, SplitPath(JoinPath(steps...)))
		}
	})
}

func TestWithoutRemovesOnlyTheEntryAtAPath(t *testing.T) {
	const text = `{"a":{"b":null,"c":2},"l":[{"b":1}]}`
	v := MustParse(text)
	for path, want := range map[string]string{
		"a": `{"l":[{"b":1}]}`, "a.b": `{"a":{"c":2},"l":[{"b":1}]}`,
		"": text, "x": text, "x.y": text, "a.c.d": text, "l.0.b": text,
	} {
		if got := v.Without(SplitPath(path)...).String(); got != want {
			t.Errorf("without %q: got %s, want %s", path, got, want)
		}
	}
	if v.String() != text {
		t.Errorf("the original has become %s", v)
	}
}
