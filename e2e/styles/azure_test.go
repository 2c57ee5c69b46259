package styles

import (
	"net/http"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const vaultID, provisioningState = "/subscriptions/s/providers/Acme.Storage/vaults/v", "properties.provisioningState"

func vault(tier string, lines ...string) string {
	return it("subscription_vault", append(lines, `subscription_id = "s"`, `name = "v"`, `location = "north"`, `properties = { tier = "`+tier+`" }`)...)
}

func stored(r *fake.Request, state string) value.Value {
	return r.JSON.Merge(json(`{"id": %q, "name": "v", "location": "north"}`, vaultID)).With(provisioningState, value.String(state))
}

func handleWrites(c *cloud, handle fake.Handler) {
	c.Handle("PUT "+vaultID, handle)
	c.Handle("PATCH "+vaultID, handle)
}

func TestAStatusMonitorIsFollowed(t *testing.T) {
	c, w := start(t)
	handleWrites(c, func(r *fake.Request) fake.Reply {
		c.begin(func() value.Value { c.objects[vaultID] = stored(r, "Succeeded"); return value.Null })
		return fake.Reply{Status: http.StatusCreated, JSON: stored(r, "Creating"), Header: http.Header{"Azure-Asyncoperation": {c.URL + "/monitor"}}}
	})
	c.Handle("GET /monitor", func(*fake.Request) fake.Reply {
		if _, hasEnded := c.poll(); !hasEnded {
			return fake.Reply{JSON: json(`{"status": "Dequeued"}`)}
		} else if c.failure != "" {
			return fake.Reply{JSON: json(`{"status": "Failed", "error": {"code": "Quota", "message": %q}}`, c.failure)}
		}
		return fake.Reply{JSON: json(`{"status": "Succeeded"}`)}
	})
	w.Apply(vault("hot"))
	w.Reimport("acme_subscription_vault.it", vaultID)
	w.NoChanges()

	c.failure = "no cold storage here"
	w.ApplyFails(vault("cold")).Says(c.failure)
	harness.Expect(t, w.State("acme_subscription_vault.it"), "properties.tier", `"hot"`)
}

// provisioning serves a vault that is busy for some reads after each write, and then has the status that ends holds.
func provisioning(c *cloud, busyReads int, ends *string) {
	var object value.Value
	handleWrites(c, func(r *fake.Request) fake.Reply {
		object, c.polls = stored(r, "Updating"), 0
		return fake.Reply{JSON: object}
	})
	c.Handle("GET "+vaultID, func(*fake.Request) fake.Reply {
		if object.IsNull() {
			return fake.Error(http.StatusNotFound, "no such vault")
		}
		if c.polls++; c.polls > busyReads {
			object = object.With(provisioningState, value.String(*ends))
		}
		return fake.Reply{JSON: object}
	})
}

func TestTheObjectsOwnStatusIsAwaited(t *testing.T) {
	c, w := start(t)
	ends := "Succeeded"
	provisioning(c, 3, &ends)
	w.ApplyOnly(vault("hot"))
	harness.Expect(t, w.State("acme_subscription_vault.it"), "properties.provisioning_state", `"Succeeded"`)

	ends = "Failed"
	w.ApplyFails(vault("cold")).Says(`it ended with the status "Failed"`)
}

func TestAnObjectThatStaysBusyIsKeptInState(t *testing.T) {
	c, w := start(t)
	provisioning(c, 1000, nil)
	w.ApplyFails(vault("hot", `timeouts = { create = "1s" }`)).Says("timed out", `its status was "Updating"`)
	harness.Expect(t, w.State("acme_subscription_vault.it"), "id", `"`+vaultID+`"`)
}
