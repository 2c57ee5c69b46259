package overrides

import (
	"net/http"
	"slices"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

var provider = harness.Once(func(t testing.TB) *harness.Provider { return harness.Build(t, harness.ReadDir(t, "testdata")) })

// safe is an API with at most one box, whose id is b. An update takes effect when its chore is read.
type safe struct {
	*fake.Server
	box, queued value.Value
	// builtIn holds the elements that each write appends to a list, by its name.
	builtIn value.Value
}

func refusal(status int, text string) fake.Reply {
	return fake.Reply{Status: status, JSON: value.Null.With("errors", value.List(value.String(text)))}
}

func start(t *testing.T) (*safe, *harness.Workspace) {
	t.Helper()
	t.Parallel()
	s := &safe{Server: fake.NewServer()}
	t.Cleanup(s.Close)
	show := func(*fake.Request) fake.Reply {
		if s.box.IsNull() {
			return refusal(http.StatusBadRequest, "No box at b/")
		}
		return fake.Reply{JSON: value.Null.With("data", s.box)}
	}
	stored := func(sent value.Value) value.Value {
		for name, elements := range s.builtIn.Fields() {
			sent = sent.With(name, value.List(slices.Concat(sent.Field(name).Items(), elements.Items())...))
		}
		return fake.Only(sent, "metal", "maxLoad", "rules", "marks").With("size.depth", sent.Field("depth")).Merge(value.MustParse(`{"id": "b", "serial": "s-1"}`))
	}
	handle := func(pattern, reply string, change func(sent value.Value)) {
		s.Handle(pattern, func(r *fake.Request) fake.Reply {
			change(r.JSON)
			return fake.Reply{JSON: value.MustParse(reply)}
		})
	}
	s.Handle("GET /boxes/b", show)
	s.Handle("GET /boxes", func(*fake.Request) fake.Reply { return fake.Reply{JSON: value.Null.With("data", value.List(s.box))} })
	s.Handle("POST /boxes", func(r *fake.Request) fake.Reply {
		s.box = stored(r.JSON)
		return show(r)
	})
	handle("PUT /boxes/b", `{"chore": "c"}`, func(sent value.Value) { s.queued = stored(sent) })
	handle("GET /chores/c", `{"stage": "over"}`, func(value.Value) { s.box = s.box.Merge(s.queued) })
	handle("POST /boxes/b/tune", "null", func(sent value.Value) { s.box = s.box.Merge(sent) })
	handle("DELETE /boxes/b", "null", func(value.Value) { s.box = value.Null })
	return s, provider(t).Workspace(t, "SAFE_ENDPOINT="+s.URL)
}

func box(inputs string) string { return "resource \"safe_box\" \"it\" {\n" + inputs + "\n}" }

func TestALifeAgainstTheSpec(t *testing.T) {
	s, w := start(t)
	w.PlanFails(box(`metal = "tin"`)).Says("steel")
	w.Apply(box("metal = \"steel\"\ndepth = 1\nmax_load = 5\nengraving = \"a\""), `
data "safe_box" "it" { id = safe_box.it.id }
data "safe_boxes" "all" { depends_on = [safe_box.it] }
output "seen" { value = "${safe_box.it.serial} ${data.safe_box.it.metal} ${data.safe_boxes.all.items[0].id}" }`).Says("s-1 steel b")

	const want = `{"id": "b", "serial": "s-1", "metal": "iron", "maxLoad": 6, "size": {"depth": 2}, "engraving": "b"}`
	w.Apply(box("metal = \"iron\"\ndepth = 2\nmax_load = 6\nengraving = \"b\""))
	harness.Expect(t, s.box, ".", want)
	for path, other := range map[string]string{"maxLoad": "9", "size.depth": "9", "engraving": `"c"`} {
		s.box = s.box.With(path, value.MustParse(other))
		w.Repair()
		harness.Expect(t, s.box, ".", want)
	}
	w.Reimport("safe_box.it", "b")
	w.NoChanges()
	w.Destroy()
}

func TestOnlyARefusalThatSaysSoMeansGone(t *testing.T) {
	s, w := start(t)
	w.Apply(box(`metal = "steel"`))
	var reply fake.Reply
	s.Intercept(func(*fake.Request, fake.Handler) fake.Reply { return reply })
	for _, reply = range []fake.Reply{
		refusal(http.StatusBadRequest, "there is no box at the door"), refusal(http.StatusForbidden, "no box at b/"), refusal(http.StatusNotImplemented, "no box at b/"),
	} {
		w.PlanFails().Says("no box at")
	}
	reply = refusal(http.StatusConflict, "No box at b/")
	w.Run("plan").Exits(0).Says("1 to add")
}

func TestElementsThatEachWriteAddsDoNotPileUp(t *testing.T) {
	s, w := start(t)
	s.builtIn = value.MustParse(`{"rules": [{"who": "bank", "may": "open"}], "marks": ["made"]}`)
	with := func(metal, who string) string {
		return box(`metal = "` + metal + "\"\nrules = [{ who = \"" + who + "\" }]\nmarks = [\"" + who + `"]`)
	}
	expect := func(who, marks string) {
		t.Helper()
		harness.Expect(t, s.box, "rules.*.who", who)
		harness.Expect(t, s.box, "marks", marks)
	}
	w.Apply(with("steel", "a"))
	w.Apply(with("iron", "a"))
	w.Apply(with("iron", "b"))
	expect(`["b", "bank"]`, `["b", "made"]`)

	// An import cannot tell whose the elements are. One update does.
	w.Reimport("safe_box.it", "b")
	w.Apply()
	expect(`["b", "bank"]`, `["b", "made"]`)
	s.box = s.box.With("marks", value.MustParse(`["b", "theirs", "made"]`))
	w.Repair()
	expect(`["b", "bank"]`, `["b", "made"]`)

	w.Apply(box(`metal = "iron"`))
	w.Apply(box(`metal = "steel"`))
	expect(`["bank"]`, `["made"]`)
	w.Reimport("safe_box.it", "b")
	w.Apply()
	expect(`["bank"]`, `["made"]`)
}

func TestTheProviderFollowsTheAuthorsConventions(t *testing.T) {
	s, w := start(t)
	w.Apply(box(`metal = "steel"`))
	list, polls := fake.Reply{Status: http.StatusConflict, JSON: value.MustParse(`{"why": "the door is shut", "message": "unread"}`)}, 0
	s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		switch r.Method + " " + r.URL.Path {
		case "GET /boxes":
			return list
		case "DELETE /boxes/b":
			return fake.Reply{Header: http.Header{"X-Chore": {"/chores/d"}}}
		case "GET /chores/d":
			if polls++; polls == 1 {
				return fake.Reply{JSON: value.MustParse(`{"stage": "queued"}`)}
			}
			s.box = value.Null
			return fake.Reply{JSON: value.MustParse(`{"stage": "over"}`)}
		}
		return next(r)
	})
	const count = `
data "safe_boxes" "all" {}
output "count" { value = "${length(data.safe_boxes.all.items)} boxes" }`
	w.PlanFails(count).Says("Conflict: the door is shut")
	list = fake.Reply{JSON: value.MustParse(`{"paging": {}}`)}
	w.Apply(count).Says("0 boxes", "1 destroyed")
	if polls != 2 {
		t.Errorf("the delete's chore was read %d times, want 2", polls)
	}
}

func TestTheMockAndExplainFollowTheOverrides(t *testing.T) {
	t.Parallel()
	project := harness.NewProject(t, harness.ReadDir(t, "testdata")).Generate()
	project.Run("explain", "box").Exits(0).Says("holds it at data, against the spec", "provider.defaults says so")
	project.Run("verify", "box").Exits(0).Says("1 passed")
}

func TestAddedConventionsWorkBesideTheUsualOnes(t *testing.T) {
	s, w := start(t)
	reply := refusal(http.StatusBadRequest, "neither left-7-right-9 nor hunter2hunter2 is in the cellar")
	s.Intercept(func(*fake.Request, fake.Handler) fake.Reply { return reply })
	w.ApplyFails(box(`metal = "steel"
notes = { door_combination = "left-7-right-9", db_password = "hunter2hunter2", place = "cellar" }`)).Says("neither (sensitive) nor (sensitive) is in the cellar")

	for body, want := range map[string]string{
		`{"meta": {"snag": "jammed"}}`:             "the body holds only an error",
		`{"data": [], "meta": {"snag": "jammed"}}`: "so its list may be incomplete",
		`{"data": [], "error": "jammed"}`:          "so its list may be incomplete",
		`{"data": [], "meta": {"tally": 3}}`:       "meta.tally",
	} {
		reply = fake.Reply{JSON: value.MustParse(body)}
		w.PlanFails(`data "safe_boxes" "all" {}`).Says(want)
	}
	reply = fake.Reply{JSON: value.MustParse(`{"data": [], "meta": {"snag": null, "tally": 0, "took": 5}}`)}
	w.Run("plan").Exits(0)
}

func TestAJobWithNoKnownStatusGivesAWarning(t *testing.T) {
	s, w := start(t)
	w.Apply(box(`metal = "steel"`))
	s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.URL.Path == "/chores/d" {
			return fake.Reply{JSON: value.MustParse(`{"id": "d", "mood": "buzzing"}`)}
		}
		reply := next(r)
		reply.Header = http.Header{"X-Chore": {"/chores/d"}}
		return reply
	})
	w.Destroy().Says("Warning: The job's status could not be read", "has the fields id, mood", "job_running")
}

func TestOpeningAnEphemeralResourceWarnsOfSuchAJobToo(t *testing.T) {
	s, w := start(t)
	s.Handle("POST /passes", func(*fake.Request) fake.Reply {
		return fake.Reply{Header: http.Header{"X-Chore": {"/chores/p"}}, JSON: value.MustParse(`{"data": {"code": "1234"}}`)}
	})
	s.Handle("GET /chores/p", func(*fake.Request) fake.Reply {
		return fake.Reply{JSON: value.MustParse(`{"id": "p", "mood": "buzzing"}`)}
	})
	w.ApplyOnly(`ephemeral "safe_pass" "it" {}`).Says("Warning: The job's status could not be read", "has the fields id, mood")
}

func TestAnErrorAboutANestedFieldNamesItAndShowsNoOtherLine(t *testing.T) {
	s, w := start(t)
	s.Intercept(func(*fake.Request, fake.Handler) fake.Reply {
		return fake.Reply{Status: http.StatusUnprocessableEntity, JSON: value.MustParse(`{"why": "no", "details": [
			{"field": "rules[1].who", "message": "is unknown"}, {"field": "rules[1].may", "message": "is too much"}]}`)}
	})
	w.ApplyFails(box(`metal = "steel"
rules = [
  { who = "ann" },
  {
    who = "bob"
    may = "melt"
    # a neighbour's secret
  },
]`)).Says("rules.1.who: is unknown", "rules[1].may: is too much").Omits("a neighbour's secret")
}

func TestAnErrorDoesNotPointAtLinesThatHoldASecret(t *testing.T) {
	s, w := start(t)
	s.Intercept(func(*fake.Request, fake.Handler) fake.Reply {
		return fake.Reply{Status: http.StatusUnprocessableEntity, JSON: value.MustParse(`{"why": "no", "details": [
			{"field": "rules[0].unlisted", "message": "is odd"}, {"field": "rules[0].may", "message": "is needed"}, {"field": "metal", "message": "is soft"}]}`)}
	})
	w.ApplyFails(box(`metal = "steel"
rules = [{
  who      = "bob"
  password = "hunter2hunter2"
}]`)).Says("is odd", "is needed", `metal = "steel"`).Omits("hunter2")
	w.ApplyFails(box(`metal = "steel"
rules = [{ who = "bob", may = "melt", password = "hunter2hunter2" }]`)).Says("is needed").Omits("hunter2")
}
