package changes

import (
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const address = "acme_host.it"

func host(lines ...string) string { return it("host", append(lines, `name = "a"`)...) }

func TestAnActionChangesItsAttributeBetweenTheCallsAroundIt(t *testing.T) {
	d, w := start(t)
	w.Apply(host("size = 1", `image = "a"`, "auto_start = true"))
	d.forgetWrites()
	w.Apply(host("size = 2", `image = "a"`, "auto_start = false"))
	d.wrote(t, "stop", `resize {"size":2}`, "start")

	w.PlanFails(host("size = 2", `image = "b"`)).Says("image", "cannot be changed in place")
	w.Configure(host())
	w.Destroy()
	d.wrote(t, "stop", "h")
}

func TestEachTypeOfActionIsACallOfItsOwn(t *testing.T) {
	d, w := start(t)
	w.Apply(host("cores = 1", `kernel = "a"`))
	d.forgetWrites()
	w.Apply(host("cores = 1", `kernel = "b"`))
	d.wrote(t, `action {"kernel":"b","type":"change_kernel"}`)
	w.Apply(host("cores = 2", `kernel = "c"`))
	d.wrote(t, `action {"cores":2,"live":false,"type":"scale"}`, `action {"kernel":"c","type":"change_kernel"}`)
}

func TestAnActionClearsItsAttributeWithNull(t *testing.T) {
	d, w := start(t)
	w.Apply(host("ttl = 60"))
	d.forgetWrites()
	w.Apply(host())
	d.wrote(t, `change_ttl {"ttl":null}`)
}

func TestAListChangesByElement(t *testing.T) {
	d, w := start(t)
	w.Apply(host("networks = [1, 2]"))
	d.forgetWrites()
	w.Apply(host("networks = [2, 3]"))
	d.wrote(t, `detach_from_network {"network":1}`, `attach_to_network {"network":3}`)
	w.Apply(host("networks = [3, 2]"))
	d.wrote(t)

	d.host = d.with("interfaces", value.MustParse(`{"network": 9}`))
	w.Run("plan", "-out=saved").Exits(0)
	d.host = d.with("interfaces", value.MustParse(`{"network": 8}`)) // The plan has not shown this one.
	w.Run("apply", "saved").Exits(0)
	d.wrote(t, `detach_from_network {"network":9}`)

	w.Apply(host())
	d.wrote(t)
	w.Configure(host("networks = [2, 8, 3]"))
	w.Reimport(address, "h")
	w.NoChanges()
}

func TestAnEditedElementIsRemovedAndAdded(t *testing.T) {
	d, w := start(t)
	w.Apply(host(`ports = [{ number = 1, protocol = "tcp" }, { number = 2, protocol = "tcp" }]`))
	d.forgetWrites()
	w.Apply(host(`ports = [{ number = 3 }, { number = 1, protocol = "tcp" }, { number = 2, protocol = "udp" }]`))
	d.wrote(t, `delete_port {"number":2}`, `add_port {"number":3}`, `add_port {"number":2,"protocol":"udp"}`)
}

func TestAFailedElementLeavesTheRestToTheNextApply(t *testing.T) {
	d, w := start(t)
	w.Apply(host("networks = [1]"))
	isRefused := true
	d.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if isRefused && r.JSON.Field("network").Text() == "3" {
			return fake.Error(http.StatusNotFound, "no such network")
		}
		return next(r)
	})
	w.ApplyFails(host("networks = [2, 3]")).Says("no such network", "kept in state")
	isRefused = false
	d.forgetWrites()
	w.Apply()
	d.wrote(t, `attach_to_network {"network":3}`)
}

func TestAReferenceIsAssignedAndUnassigned(t *testing.T) {
	d, w := start(t)
	w.Apply(host())
	d.host = d.host.With("rack", value.String("theirs"))
	d.forgetWrites()
	w.Apply()
	d.wrote(t)
	w.Apply(host(`rack = "a"`))
	d.wrote(t, "unassign", `assign {"rack":"a"}`)
	w.Apply(host())
	d.wrote(t, "unassign")
}

func TestASecondReadShowsDriftAndNeverDropsTheObject(t *testing.T) {
	d, w := start(t)
	w.Apply(host(`tags = ["a"]`))
	d.tags = value.MustParse(`["b"]`)
	w.Repair().Change(address).Changes("tags.0")
	harness.Expect(t, d.tags, ".", `["a"]`)

	d.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if strings.HasSuffix(r.URL.Path, "/tags") {
			return fake.Error(http.StatusNotFound, "tags are off")
		}
		return next(r)
	})
	w.PlanFails().Says("reading the rest of the object", "tags are off")
}
