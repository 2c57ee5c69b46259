package features

import (
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
)

// startRealms serves users in the realms main and test.
func startRealms(t *testing.T, env ...string) (inMain, inTest *fake.Collection, w *harness.Workspace) {
	t.Parallel()
	api := fake.NewServer()
	t.Cleanup(api.Close)
	serve := func(path string) *fake.Collection {
		users := &fake.Collection{}
		api.Handle("POST "+path, func(r *fake.Request) fake.Reply {
			return pointTo(201, api.URL+path+"/"+users.Create(r).JSON.At("id").Text())
		})
		api.Handle("GET "+path+"/{id}", users.Read)
		api.Handle("DELETE "+path+"/{id}", users.Delete)
		return users
	}
	return serve("/realms/main/users"), serve("/realms/test/users"), acme(t).Workspace(t, append(env, "ACME_BUILD=plain", "ACME_ENDPOINT="+api.URL)...)
}

func TestAParentCanBeSetOnTheProvider(t *testing.T) {
	inMain, inTest, w := startRealms(t)
	user := resource("user", `name = "a"`)
	w.PlanFails(user).Says("realm is required", "provider block", "ACME_REALM")

	created := w.Plan(settings(`realm = "main"`), user)
	harness.Expect(t, created.Change("acme_user.it").After, "realm", `"main"`)
	created.Apply()
	w.NoChanges(settings(`realm = "test"`), resource("user", `name = "a"`, `realm = "main"`))
	w.NoChanges(settings(`realm = "main"`), user)
	w.Reimport("acme_user.it", "main/1")

	// The other realm has someone else's user with the same id.
	inTest.Create(&fake.Request{JSON: json(`{"name": "theirs"}`)})
	moved := w.Plan(settings(`realm = "test"`), user)
	moved.Change("acme_user.it").Is(harness.Replace)
	moved.Apply()
	same(t, "users in main", len(inMain.IDs()), 0)
	same(t, "users in test", len(inTest.IDs()), 2)
}

func TestAParentFromTheEnvironment(t *testing.T) {
	_, _, w := startRealms(t, "ACME_REALM=main")
	w.Apply(resource("user", `name = "a"`), data("user", `id = acme_user.it.id`))
	harness.Expect(t, w.State("data.acme_user.it"), "realm", `"main"`)
	harness.Expect(t, w.State("data.acme_user.it"), "name", `"a"`)
	w.PlanFails(settings(`realm = ""`), resource("user", `name = "a"`)).Says("realm is required")
}

func TestAnUnknownParentOnTheProviderDestroysNothing(t *testing.T) {
	inMain, inTest, w := startRealms(t, "ACME_REALM=test")
	config := func(realm, trigger string) string {
		return block(`resource "terraform_data" "late"`, `input = "`+realm+`"`, `triggers_replace = `+trigger) + "\n" +
			settings(`realm = terraform_data.late.output`) + "\n" + resource("user", `name = "a"`)
	}
	w.ApplyOnly(config("main", "1"))

	unknown := w.Plan(config("main", "2"))
	unknown.Change("acme_user.it").Is(harness.Update).LeavesUnknown("realm")
	unknown.Apply()

	w.ApplyFails(config("test", "3")).Says("The provider's value is not known yet", "The provider's value has changed")
	same(t, "users in main", len(inMain.IDs()), 1)
	same(t, "users in test", len(inTest.IDs()), 0)
	harness.Expect(t, w.State("acme_user.it"), "realm", `"main"`)
	w.Plan().Change("acme_user.it").Is(harness.Replace)
}

func TestAParentFromAnExistingProvider(t *testing.T) {
	api, w := start(t)
	w.Env = []string{"ACME_BUILD=existing", "ACME_REALM=test"}
	planned := w.Plan(settings(`url = "`+api.URL+`"`, `session = "s"`), resource("user", `name = "a"`))
	harness.Expect(t, planned.Change("acme_user.it").After, "realm", `"main"`)
}
