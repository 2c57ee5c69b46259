package members

import (
	"net/http"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAnIDTravelsInTheBody(t *testing.T) {
	c, w := start(t)
	var isDown atomic.Bool
	c.Handle("POST /club.v1.TrophyService/{method}", func(r *fake.Request) fake.Reply {
		id := r.JSON.Field("trophyId").Text()
		switch method := r.PathValue("method"); {
		case isDown.Swap(false):
			return fake.Error(http.StatusServiceUnavailable, "try again")
		case method == "CreateTrophy":
			id = "t1"
			c.Put(id, r.JSON.With("id", value.String(id)))
		case c.Get(id).IsNull():
			return missing
		case method == "UpdateTrophy":
			c.Set(id, "title", r.JSON.Field("title").String())
		case method == "DeleteTrophy":
			c.Remove(id)
			return done
		}
		return fake.Reply{JSON: value.Null.With("trophy", c.Get(id))}
	})
	w.ApplyOnly(it("trophy", `title = "cup"`))
	c.Set("t1", "title", `"plate"`)
	w.Repair().Change(address("trophy")).Changes("title")
	w.Reimport(address("trophy"), "t1")
	isDown.Store(true)
	w.NoChanges()
	w.Destroy()
	c.expectKeys(t, "")
}

func TestCallsOfOnePathArePagedInTheBody(t *testing.T) {
	c, w := start(t)
	c.Put("a", json(`{"name": "a"}`))
	c.Handle("POST /{$}", func(r *fake.Request) fake.Reply {
		switch name := r.JSON.Field("name").Text(); r.URL.RawQuery {
		case "Action=CreateLocker", "Action=UpdateLocker":
			c.Put(name, r.JSON)
		case "Action=DeleteLocker":
			c.Remove(name)
		case "Action=ListLockers":
			names := append(c.IDs(), "")
			i := max(0, slices.Index(c.IDs(), r.JSON.Field("pageToken").Text()))
			return fake.Reply{JSON: json(`{"lockers": [%s], "nextPageToken": %q}`, c.Get(names[i]), names[i+1])}
		default:
			return fake.Error(http.StatusBadRequest, "no such action")
		}
		return done
	})
	w.ApplyFails(it("locker", `name = "a"`)).Says("exists already")
	w.ApplyOnly(it("locker", `name = "b"`, `size = 1`))
	c.Set("b", "size", `2`)
	w.Repair().Change(address("locker")).Changes("size")
	w.Plan(it("locker", `name = "c"`, `size = 1`)).Change(address("locker")).Is(harness.Replace)
	w.Destroy()
	c.expectKeys(t, "a")
}
