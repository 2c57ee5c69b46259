package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// tryAll runs trials to their end. failures says which "check attribute" fail with some overrides, given by their attributes.
func tryAll(t *Trials, failures func(with []string) []string, proposals ...Proposal) (kept []string, runs int) {
	if t.Allows == nil {
		t.Allows = func(overrides []report.Override) bool { return overrides[len(overrides)-1].Value != "empty" }
	}
	t.Offer(proposals...)
	for overrides, isNew := t.Next(); isNew || runs == 0; overrides, isNew = t.Next() {
		var with []string
		for _, o := range overrides {
			with = append(with, cmp.Or(o.Attribute, o.Key))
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
		kept = append(kept, cmp.Or(o.Attribute, o.Key))
	}
	return kept, runs
}

func proposal(attribute string, need Need) Proposal {
	return Proposal{[]report.Override{{Attribute: attribute, Key: "read"}}, readChecks, need}
}

func TestAProposalIsKeptOnlyIfItHelps(t *testing.T) {
	kept, _ := tryAll(&Trials{}, func(with []string) []string {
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
	for blames, full := range map[string]int{"harms": 3, "": 8} {
		kept, runs := tryAll(&Trials{}, func(with []string) []string {
			if slices.Contains(with, "harms") {
				return []string{"drift " + blames}
			}
			return nil
		}, proposals...)
		if strings.Join(kept, " ") != "a b c d e g h" || runs > full {
			t.Errorf("it kept %q after %d runs", kept, runs)
		}
	}
}

func TestWhatMostResourcesNeedIsShared(t *testing.T) {
	unwrap, gone := ofOperation("read", "unwrap", "data", ""), ofOperation("read", "gone", "{a: [b]}", "")
	overrides := map[string][]report.Override{"a": {unwrap, gone}, "b": {unwrap, gone}, "c": {unwrap}, "d": nil}
	var got []string
	shared := Shared(overrides)
	for name := range overrides {
		overrides[name] = AsDefaults(overrides[name], shared)
	}
	for _, edit := range Edits(overrides, shared) {
		got = append(got, strings.Join(edit.Keys, "."))
	}
	if want := []string{"provider.defaults.unwrap", "resources.a.read.gone", "resources.b.read.gone"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheAuthorsKeyGivesWayOnlyToAFailingCheck(t *testing.T) {
	cfg, err := config.Parse(config.FileName, fmt.Appendf(nil, entry+"    attributes: {fine: {read: a}, wrong: {read: b}}\n", "GET /things/{id}", "PUT"))
	must(t, err)
	trials := &Trials{Entry: cfg.Resources["thing"].Pos}
	kept, _ := tryAll(trials, func(with []string) []string {
		if slices.Contains(with, "wrong") {
			return nil
		}
		return []string{"import wrong"}
	}, proposal("fine", Always), proposal("wrong", Always))
	if !slices.Equal(kept, []string{"wrong"}) || !strings.HasSuffix(trials.Kept()[0].Reason, "; it was b") {
		t.Errorf("it kept %v", trials.Kept())
	}
}

func TestAnOverrideOfTheUpdateMayBringALastResortWithIt(t *testing.T) {
	for isCured, want := range map[bool][]string{true: {"style", "count"}, false: nil} {
		kept, _ := tryAll(&Trials{}, func(with []string) []string {
			switch {
			case !slices.Contains(with, "style"):
				return []string{"update labels"}
			case isCured && slices.Contains(with, "count"):
				return nil
			}
			return []string{"remove count"}
		}, Proposal{[]report.Override{ofOperation("update", "style", "put", "")}, []report.Name{report.Update}, Always})
		if !slices.Equal(kept, want) {
			t.Errorf("it kept %q, want %q", kept, want)
		}
	}
}

func TestAnEmptyValueIsTriedBeforeAnInputIsLeftAlone(t *testing.T) {
	for cure, want := range map[int]string{2: "empty", 3: "keep"} {
		trials, runs := &Trials{Allows: func([]report.Override) bool { return true }}, 0
		tryAll(trials, func([]string) []string {
			if runs++; runs == cure {
				return nil
			}
			return []string{"remove tags"}
		})
		if kept := trials.Kept(); len(kept) != 1 || kept[0].Value != want || kept[0].HidesDrift != (want == "keep") {
			t.Errorf("it kept %v, want %s", kept, want)
		}
	}
}

func TestNothingIsKeptWithoutAnObject(t *testing.T) {
	var trials Trials
	trials.Offer(proposal("size", Always))
	for range 2 {
		trials.Next()
		result := report.NewResource("thing")
		result.Check(report.Required).Record(report.Finding{Problem: "refused"})
		trials.Record(result)
	}
	if len(trials.Kept()) > 0 || len(trials.Rejected) != 1 {
		t.Errorf("it kept %v, and rejected %v", trials.Kept(), trials.Rejected)
	}
}
