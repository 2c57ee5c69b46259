package behaviour

import (
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestUnknownStaysUnknownAtAnyDepth(t *testing.T) {
	l := open(t, "shelf", numberedBays())
	l.Apply(l.it(`name = "oak"`, `floor_plan = {}`))

	leaves := l.Plan(later(`"7"`), l.it(`name = "oak"`,
		`floor_plan = { wing = { room = terraform_data.later.output, aisle = 3 } }`,
		`bays = { top = { height = terraform_data.later.output } }`))
	leaves.Change(l.address).LeavesUnknown("floor_plan.wing.room", "bays.top.height", "bays.top.id")
	leaves.Apply()
	l.serverHas("floorPlan.wing", `{"room": "7", "aisle": 3}`)

	wholes := l.it(`name = "oak"`, `floor_plan = terraform_data.later.output.plan`, `bays = terraform_data.later.output.bays`)
	l.Apply(wholes, later(`{ plan = { wing = { room = "attic" } }, bays = { low = { height = 9 } } }`))
	l.serverHas("bays", `{"low": {"height": 9, "id": "bay:low"}}`)

	l.Destroy()
	l.Apply()
	l.serverHas("floorPlan.wing.room", `"attic"`)
}

func TestOnlyWhatAnUpdateCanChangeIsUnknown(t *testing.T) {
	patrons := storing(func(_, next value.Value) value.Value {
		next = filled(filled(next, "branch", "central"), "created_at", "2030-05-01T09:00:00Z")
		next = next.With("loan_days", next.Field("loan_days").Or(value.Int(14)))
		return next.With("standing", value.String("allowed "+next.Field("max_loans").Text()))
	})
	patrons.Show = issuingKey
	l := open(t, "patron", patrons)
	const card = `resource "terraform_data" "card" {
		triggers_replace = [library_patron.it.id, library_patron.it.branch, library_patron.it.created_at]
	}`
	first := l.Plan(l.it(`name = "Ada"`, `max_loans = 3`), card)
	harness.Expect(t, first.Change(l.address).After, "loan_days", "14")
	first.Apply()
	l.stateHas("branch", `"central"`)

	second := l.Plan(l.it(`name = "Ada"`, `max_loans = 5`), card)
	// The update's response lists api_key, so it may hold a new one.
	second.Change(l.address).Changes("max_loans").LeavesUnknown("api_key", "standing")
	second.Change("terraform_data.card").Is(harness.NoOp)
	second.Apply()
	l.stateHas("standing", `"allowed 5"`)
}

func numberedBooks(c *fake.Collection) *fake.Collection {
	c.NewID = func(n int, _ value.Value) value.Value { return value.Int(1<<60 + int64(n)) }
	return c
}

func TestOnlyARealChangeOfACreateOnlyInputReplaces(t *testing.T) {
	l := open(t, "book", numberedBooks(storing(func(_, next value.Value) value.Value { return fake.Without(next, "scan") })))
	book := func(language, scan string) string { return l.it("language = "+language, "scan = "+scan, "price = 4") }
	l.Apply(book(`"cy"`, `"a.tiff"`))
	l.change(book(`"ga"`, `"a.tiff"`)).Is(harness.Replace)

	id := l.id()
	l.Reimport(l.address, id)
	l.Apply(book(`"cy"`, `"a.tiff"`))
	l.serverHas("id", id)
	l.change(book(`"cy"`, `"b.tiff"`)).Is(harness.Replace)
}

func TestARoundedCreateOnlyInputNeverReplaces(t *testing.T) {
	l := open(t, "book", numberedBooks(storing(func(_, next value.Value) value.Value {
		return next.With("pages", value.Int(320)).With("language", value.String("cy"))
	})))
	l.ApplyOnly(l.it(`language = "CY"`, `pages = 313`)).Says("Warning", "pages")
	if change := l.change(); change.Action == harness.Replace {
		t.Error("pages that the server rounded up replace the book")
	}
	l.Reimport(l.address, l.id())
	l.NoChanges(l.it(`language = "CY"`, `pages = 320`))
}

func TestAVariantIsCheckedAndSentAlone(t *testing.T) {
	l := open(t, "notice", storing(func(_, next value.Value) value.Value {
		if channel := next.Field("channel"); channel.Has("street") {
			return next.With("channel", filled(channel, "postage", "second class"))
		}
		return next
	}))
	l.PlanFails(l.it(`channel = { kind = "sms" }`)).Says("number")
	l.PlanFails(l.it(`channel = { kind = "sms", number = "555", street = "High Street" }`)).Says("street")
	l.Apply(l.it(`channel = { kind = "post", street = "High Street" }`))
	l.Apply(l.it(`channel = { kind = "sms", number = "555" }`))
	l.serverHas("channel", `{"kind": "sms", "number": "555"}`)
}
