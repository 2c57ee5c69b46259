package behaviour

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

func numberedBays() *fake.Collection {
	return storing(func(_, next value.Value) value.Value {
		for _, key := range next.Field("bays").Keys() {
			next = next.Set([]string{"bays", key, "id"}, value.String("bay:"+key))
		}
		return next
	})
}

func TestAMapIsKeyedWhateverItsOrder(t *testing.T) {
	l := open(t, "shelf", numberedBays())
	shelf := func(heights ...int) string {
		var bays []string
		for i, height := range heights {
			bays = append(bays, fmt.Sprintf(`"Row %d/left" = { height = %d }`, i, height))
		}
		return l.it(`name = "oak"`, "bays = {"+strings.Join(bays, ",")+"}")
	}
	l.Apply(shelf(30, 30, 30, 30, 30, 30))
	l.change(shelf(30, 30, 45, 30, 30, 30)).Changes("bays.Row 2/left.height")

	grown := l.Plan(shelf(30, 30, 30, 30, 30, 30, 20))
	grown.Change(l.address).LeavesUnknown("bays.Row 6/left.id")
	grown.Apply()
	l.stateHas("bays.Row 6/left.id", `"bay:Row 6/left"`)

	l.Reimport(l.address, l.id())
	l.NoChanges()
}

func TestAnElementKeepsItsOwnOutputs(t *testing.T) {
	l := open(t, "shelf", storing(func(_, next value.Value) value.Value {
		return next.With("queue", fake.Each(next.Field("queue"), func(hold value.Value) value.Value {
			title := hold.Field("title").Text()
			return filled(hold.With("id", value.String("hold:"+title)), "desk", "desk:"+title)
		}))
	}))
	l.Apply(l.it(`name = "oak"`, `queue = [{ title = "Emma" }, { title = "Kim" }]`))
	l.Apply(l.it(`name = "oak"`, `queue = [{ title = "Dracula" }, { title = "Kim" }, { title = "Emma" }]`))
	l.stateHas("queue.*.id", `["hold:Dracula", "hold:Kim", "hold:Emma"]`)
	l.serverHas("queue.*.desk", `["desk:Dracula", "desk:Kim", "desk:Emma"]`)

	l.Apply(l.it(`name = "oak"`, `queue = [{ title = "Kim" }, { title = terraform_data.later.output }]`), later(`"Dracula"`))
	l.stateHas("queue.*.id", `["hold:Kim", "hold:Dracula"]`)
}

func TestWhatTheServerAddsIsKeptAndWhatOthersAddIsDrift(t *testing.T) {
	l := open(t, "catalog", storing(func(old, next value.Value) value.Value {
		if old.IsNull() {
			next = next.With("labels.indexer", value.String("v2"))
		}
		return next.With("layout", filled(next.Field("layout"), "font", "serif"))
	}))
	catalog := func(labels string) string {
		return l.it(`branch_id = "east"`, `name = "maps"`, "labels = "+labels, `layout = jsonencode({ columns = 2, order = ["year", "title"] })`)
	}
	l.Apply(catalog(`{ floor = "1", access = "staff" }`))
	l.Apply(catalog(`{ floor = "2" }`))
	l.serverHas("labels", `{"floor": "2", "indexer": "v2"}`)
	l.stateHas("labels", `{"floor": "2"}`)

	l.tamper("labels.graffiti", `"x"`)
	l.tamper("layout.order", `["year"]`)
	l.Repair().Change(l.address).Changes("labels.graffiti", "layout")
	l.serverHas("labels", `{"floor": "2", "indexer": "v2"}`)
	l.serverHas("layout", `{"columns": 2, "font": "serif", "order": ["year", "title"]}`)
}

func TestAListThatTheServerReordersIsNoChange(t *testing.T) {
	reads := 0
	l := open(t, "catalog", &fake.Collection{Show: func(_ *fake.Request, stored value.Value) value.Value {
		reads++
		items := stored.Field("subjects").Items()
		turn := reads % len(items)
		return stored.With("subjects", value.List(slices.Concat(items[turn:], items[:turn])...))
	}})
	l.Apply(l.it(`branch_id = "east"`, `name = "maps"`, `subjects = ["rivers", "coasts", "hills", "towns", "roads"]`))
	l.Reimport(l.address, "east/maps")
	l.NoChanges()

	l.tamper("subjects", `["rivers", "hills", "towns", "roads"]`)
	l.Repair().Change(l.address).Changes("subjects")
	if got := l.objects.Get("maps").Field("subjects"); got.Len() != 5 {
		t.Errorf("the repaired subjects are %s", got)
	}
}
