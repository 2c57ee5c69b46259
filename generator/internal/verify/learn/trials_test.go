package learn

import (
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/verify/report"
)

// tryAll runs trials to their end. failures says which "check attribute" fail with some overrides, given by their attributes.
func tryAll(failures func(with []string) []string, proposals ...Proposal) (kept []string, runs int) {
	var t Trials
	t.Offer(proposals...)
	for overrides, isNew := t.Next(); isNew || runs == 0; overrides, isNew = t.Next() {
		var with []string
		for _, o := range overrides {
			with = append(with, o.Attribute)
		}
		result := report.NewResource("thing")
		for _, check := range result.Checks {
			check.Record()
		}
		for _, failure := range failures(with) {
			check, attribute, _ := strings.Cut(failure, " ")
			result.Check(report.Name(check)).Record(report.Finding{Attribute: attribute, Problem: "wrong"})
		}
		t.Record(result)
		runs++
	}
	for _, o := range t.Kept() {
		kept = append(kept, o.Attribute)
	}
	return kept, runs
}

func proposal(attribute string, need Need) Proposal {
	return Proposal{[]report.Override{{Attribute: attribute, Key: "read"}}, readChecks, need}
}

func TestAProposalIsKeptOnlyIfItHelps(t *testing.T) {
	kept, _ := tryAll(func(with []string) []string {
		if slices.Contains(with, "helps") {
			return []string{"import useless"}
		}
		return []string{"import helps", "import useless"}
	}, proposal("helps", IfFailing), proposal("useless", IfFailing), proposal("needless", IfFailing))
	if !slices.Equal(kept, []string{"helps"}) {
		t.Errorf("it kept %q", kept)
	}
}

func TestAProposalThatMakesAnotherCheckWorseIsFound(t *testing.T) {
	var proposals []Proposal
	for _, name := range strings.Fields("a b c d e harms g h") {
		proposals = append(proposals, proposal(name, Always))
	}
	for blames, most := range map[string]int{"harms": 3, "": 8} {
		kept, runs := tryAll(func(with []string) []string {
			if slices.Contains(with, "harms") {
				return []string{"drift " + blames}
			}
			return nil
		}, proposals...)
		if strings.Join(kept, " ") != "a b c d e g h" || runs > most {
			t.Errorf("it kept %q after %d runs", kept, runs)
		}
	}
}

func TestWhatMostResourcesNeedIsShared(t *testing.T) {
	unwrap, gone := ofOperation("read", "unwrap", "data", ""), ofOperation("read", "gone", "{a: [b]}", "")
	overrides := map[string][]report.Override{"a": {unwrap, gone}, "b": {unwrap, gone}, "c": {unwrap}, "d": nil}
	var got []string
	for _, edit := range Edits(overrides, Shared(overrides)) {
		got = append(got, strings.Join(edit.Keys, "."))
	}
	if want := []string{"provider.defaults.unwrap", "resources.a.read.gone", "resources.b.read.gone"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
