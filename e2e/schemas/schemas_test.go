package schemas

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

var acme = harness.BuildOnce("testdata")

func TestMain(m *testing.M) { harness.Main(m) }

func start(t *testing.T) (*fake.Server, *harness.Workspace) {
	t.Helper()
	t.Parallel()
	api := fake.NewServer()
	t.Cleanup(api.Close)
	return api, acme(t).Workspace(t, "ACME_ENDPOINT="+api.URL)
}

func resource(name string, lines ...string) string {
	return `resource "acme_` + name + `" "it" {` + "\n" + strings.Join(lines, "\n") + "\n}"
}

// sent requires a body to be exactly this JSON, in which null is not the same as absent.
func sent(t *testing.T, request *fake.Request, want string) {
	t.Helper()
	if got := request.JSON.String(); got != value.MustParse(want).String() {
		t.Errorf("%s sent %s, want %s", request.Method, got, want)
	}
}

func TestRequiredFieldsAreSentAsNull(t *testing.T) {
	const rules, whole = `rules = [{ port = 1 }]`, `{"name": "b", "parent": null, "rules": [{"port": 1, "limit": null}]}`
	for style, c := range map[string]struct{ method, renamed, cleared string }{
		"put":   {"PUT", whole, whole},
		"patch": {"PATCH", whole, whole},
		"merge": {"PATCH", `{"name": "b"}`, `{"parent": null, "rules": [{"port": 1, "limit": null}]}`},
	} {
		t.Run(style, func(t *testing.T) {
			api, w := start(t)
			api.Mount("/"+style+"/folders", &fake.Collection{})
			w.ApplyOnly(resource(style+"_folder", `name = "a"`, `parent = null`, rules))
			sent(t, api.Last("POST"), strings.Replace(whole, `"b"`, `"a"`, 1))
			w.ApplyOnly(resource(style+"_folder", `name = "b"`, rules))
			sent(t, api.Last(c.method), c.renamed)
			w.ApplyOnly(resource(style+"_folder", `name = "b"`, `parent = "p"`, `rules = [{ port = 1, limit = 5 }]`))
			w.Apply(resource(style+"_folder", `name = "b"`, `parent = null`, rules))
			sent(t, api.Last(c.method), c.cleared)
		})
	}
}

func TestAJSONPatchKeepsARequiredField(t *testing.T) {
	api, w := start(t)
	folders := &fake.Collection{}
	api.Handle("POST /steps/folders", folders.Create)
	api.Handle("GET /steps/folders/{id}", folders.Read)
	api.Handle("PATCH /steps/folders/{id}", func(r *fake.Request) fake.Reply {
		folders.Set("1", "parent", "null")
		return folders.Read(r)
	})
	w.ApplyOnly(resource("steps_folder", `name = "a"`, `parent = "p"`))
	w.Apply(resource("steps_folder", `name = "a"`))
	sent(t, api.Last("PATCH"), `[{"op": "replace", "path": "/parent", "value": null}]`)
}

func TestNullReplacesACreateOnlyValue(t *testing.T) {
	api, w := start(t)
	folders := api.Mount("/fixed/folders", &fake.Collection{})
	w.ApplyOnly(resource("fixed_folder", `name = "a"`, `parent = "p"`))
	w.Apply(resource("fixed_folder", `name = "a"`, `parent = null`))
	sent(t, api.Last("POST"), `{"name": "a", "parent": null}`)
	if !slices.Equal(folders.IDs(), []string{"2"}) {
		t.Errorf("the folders are %v", folders.IDs())
	}
}

func TestOpenObjectsKeepTheirOtherKeys(t *testing.T) {
	for _, style := range []string{"put", "patch", "merge"} {
		t.Run(style, func(t *testing.T) {
			api, w := start(t)
			// A plain PATCH replaces each field that it holds.
			stickers := api.Mount("/"+style+"/stickers", &fake.Collection{Write: func(r *fake.Request, _, next value.Value) (value.Value, error) {
				for name, field := range r.JSON.Fields() {
					if style == "patch" && !field.IsNull() {
						next = next.With(name, field)
					}
				}
				return next, nil
			}})
			name := style + "_sticker"
			w.Apply(resource(name, `name = "a"`, `additional_properties = { owner = "o", old = "1" }`, `labels = { env = "p", team = "x" }`,
				`paper = { width = 3, additional_properties = { finish = "matt" } }`, `ink = { colour = "red", additional_properties = jsonencode({ coats = [2] }) }`))
			sent(t, api.Last("POST"), `{"name": "a", "owner": "o", "old": "1", "labels": {"env": "p", "team": "x"},
				"paper": {"width": 3, "finish": "matt"}, "ink": {"colour": "red", "coats": [2]}}`)

			w.ApplyOnly(resource(name, `name = "a"`, `additional_properties = { owner = "n" }`, `labels = { env = "p" }`, `paper = { width = 3 }`, `ink = { colour = "red" }`))
			harness.Expect(t, stickers.Get("1"), "", `{"id": "1", "name": "a", "owner": "n", "labels": {"env": "p"}, "paper": {"width": 3}, "ink": {"colour": "red"}}`)

			// What is configured is put back, and what is not is left alone.
			stickers.Set("1", "owner", `"thief"`)
			stickers.Set("1", "paper.grain", `"fine"`)
			w.Repair().Change("acme_" + name + ".it").Changes("additional_properties.owner")
			w.Reimport("acme_"+name+".it", "1")
			w.Apply(resource(name, `name = "a"`, `additional_properties = { owner = "n" }`, `labels = { env = "p" }`, `paper = { width = 4 }`))
			harness.Expect(t, stickers.Get("1"), "owner", `"n"`)
			harness.Expect(t, stickers.Get("1"), "paper", `{"width": 4, "grain": "fine"}`)

			w.Apply(resource(name, `name = "a"`))
			if stickers.Get("1").Has("owner") {
				t.Errorf("the sticker is still %s", stickers.Get("1"))
			}
		})
	}
}

func TestOtherKeysAreNotListedOnes(t *testing.T) {
	_, w := start(t)
	w.PlanFails(resource("put_sticker", `name = "a"`, `additional_properties = { name = "b" }`, `ink = { additional_properties = "[]" }`)).
		Says(`the key "name"`, "takes a JSON object")
}

func TestScalarsTuplesAndMarks(t *testing.T) {
	api, w := start(t)
	disks := api.Mount("/disks", &fake.Collection{
		Write: func(_ *fake.Request, _, next value.Value) (value.Value, error) {
			if !next.Has("zone") {
				return next, errors.New("zone is required")
			}
			return next, nil
		},
		Show: func(_ *fake.Request, stored value.Value) value.Value { return stored.With("seed", value.Null) },
	})
	w.Apply(resource("disk", `zone = "eu"`, `seed = "sesame"`, `tier = "lukewarm"`, `sizes = ["80", "-1", "0.5", "1.10", "1.0", "007", "1e3", "1Gi"]`,
		`ratio = "0.5"`, `label = "a\u00a0é"`, `point = [1.5, 2]`, `row = jsonencode(["80", 80])`)).Omits("sesame")
	sent(t, api.Last("POST"), `{"zone": "eu", "seed": "sesame", "tier": "lukewarm", "sizes": [80, -1, "0.5", "1.10", "1.0", "007", "1e3", "1Gi"],
		"ratio": 0.5, "label": "a\u00a0é", "point": [1.5, 2], "row": ["80", 80]}`)
	w.PlanFails(resource("disk", `zone = "eu"`, `label = "a-é"`, `point = [1, 2, 3]`)).Says(`must match /^\w\s\u00e9$/`, "at most 2")

	w.ApplyOnly(resource("disk", `zone = "eu"`, `tier = "hot"`))
	harness.Expect(t, disks.Get("1"), "tier", `"hot"`)
	w.ApplyOnly(resource("disk", `zone = "us"`, `tier = "hot"`))
	if !slices.Equal(disks.IDs(), []string{"2"}) {
		t.Errorf("the disks are %v", disks.IDs())
	}
}

func TestAClosedPutKeepsTheKeysOfAnOpenObject(t *testing.T) {
	api, w := start(t)
	disks := api.Mount("/disks", &fake.Collection{})
	w.ApplyOnly(resource("disk", `zone = "eu"`, `case = { colour = "red" }`))
	disks.Set("1", "case.grain", `"fine"`)
	disks.Set("1", "undocumented", "1")
	w.Apply(resource("disk", `zone = "eu"`, `case = { colour = "blue" }`))
	sent(t, api.Last("PUT"), `{"zone": "eu", "case": {"colour": "blue", "grain": "fine"}}`)
}

func TestTheMockServesThemToo(t *testing.T) {
	t.Parallel()
	harness.NewProject(t, harness.ReadDir(t, "testdata")).Run("verify", "put_folder", "merge_sticker", "disk").Exits(0).Says("0 failed, 0 skipped")
}
