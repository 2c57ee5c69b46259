package generator

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/infer"
)

func (e evolving) heldPaths() string {
	var paths []string
	for _, field := range e.report().Held {
		paths = append(paths, field.Path)
	}
	return strings.Join(paths, " ")
}

// Holding a field back edits the finished model, and `mode: ignore` acts inside
// inference. This test fails when a change to inference makes the two disagree.
func TestHoldingAFieldBackIsLikeIgnoringIt(t *testing.T) {
	const (
		text   = "{type: string}"
		output = "{type: string, readOnly: true}"
	)
	object := func(properties string) string { return "{type: object, properties: {" + properties + "}}" }
	union := func(members ...string) string { return "u: {oneOf: [" + strings.Join(members, ", ") + "]}" }
	kind := func(name string) string { return "kind: {type: string, enum: [" + name + "]}" }
	for _, tc := range []struct{ name, before, after, held string }{
		{"an input", "a: " + text, "a: " + text + ", b: " + text, "b"},
		{"outputs", "a: " + text, "a: " + text + ", zoneName: " + output + ", b: " + output, "b zone_name"},
		{"the server's timestamp in a request", "a: " + text, "a: " + text + ", created_at: " + text, "created_at"},
		{"an input in an object of outputs", "o: " + object("a: "+output), "o: " + object("a: "+output+", b: "+text), "o.b"},
		{"the same, two levels down", "o: " + object("p: "+object("a: "+output)), "o: " + object("p: "+object("a: "+output+", b: "+text)), "o.p.b"},
		{
			"an element's attributes", "l: {type: array, items: " + object("a: "+text) + "}",
			"l: {type: array, items: " + object("a: "+text+", b: "+text+", c: "+output) + "}", "l.*.b l.*.c",
		},
		{
			"an input that would make a list of references one to clear", "l: {type: array, items: " + object("user_id: "+text) + "}",
			"l: {type: array, items: " + object("user_id: "+text+", colour: "+text) + "}", "l.*.colour",
		},
		{
			"a better key for the elements", "l: {type: array, items: " + object("a: "+text+", id: "+text) + "}",
			"l: {type: array, items: " + object("a: "+text+", id: "+text+", name: "+text) + "}", "l.*.name",
		},
		{
			"another principal", "l: {type: array, items: " + object("a: "+text+", email: "+text) + "}",
			"l: {type: array, items: " + object("a: "+text+", email: "+text+", user_id: "+text) + "}", "l.*.user_id",
		},
		{
			"a key that the spec gives", "l: {type: array, items: " + object("a: "+text+", name: "+text) + "}",
			"l: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [port], items: " + object("a: "+text+", name: "+text+", port: "+text) + "}", "l.*.port",
		},
		{
			"the only key for the elements", "l: {type: array, items: " + object("a: "+text) + "}",
			"l: {type: array, items: " + object("a: "+text+", name: "+text) + "}", "l.*.name",
		},
		{
			"an attribute of one variant", union(object(kind("x")+", a: "+text), object(kind("y"))),
			union(object(kind("x")+", a: "+text), object(kind("y")+", b: {type: integer, default: 1, maximum: 5}")), "u.b",
		},
		{
			"all that tells variants apart", "u: " + object("a: "+text),
			union(object("a: "+text), object("a: "+text+", b: "+text)), "u.b",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			holding, ignoring := newEvolving(t, tc.before), newEvolving(t, tc.before)
			holding.properties(tc.after)
			holding.configure("    new_fields: hold\n")
			if got := holding.heldPaths(); got != tc.held {
				t.Fatalf("%q is held back, want %q", got, tc.held)
			}
			want := "Nothing changes"
			if strings.Count(tc.after, output) > strings.Count(tc.before, output) {
				want = "updates no longer send back the server's value" // The PUT did so while the spec lacked the output.
			}
			holding.expectDiff(DiffOptions{}, false, want)
			ignoring.properties(tc.after)
			ignoring.configure("    attributes: {" + strings.ReplaceAll(tc.held, " ", ": {mode: ignore}, ") + ": {mode: ignore}}\n")
			if diff := cmp.Diff(ignoring.generate(), holding.generate()); diff != "" {
				t.Errorf("the files differ (-ignoring +holding):\n%s", diff)
			}
		})
	}
}

// A lock of format 1 does not say what a list's keys were, so they must come from the attributes that remain.
func TestAListKeepsItsKeysWhenBetterOnesAreHeldBackAfterFormat1(t *testing.T) {
	const list = "l: {type: array, items: {type: object, properties: {id: {type: string}, email: {type: string}%s}}}"
	e := newEvolving(t, fmt.Sprintf(list, ""))
	lock, err := evolve.ParseLock("lock", []byte(e.read(evolve.LockFile)))
	e.must(err)
	lock.Format, lock.Resources["thing"].Attributes["l"].TableEntry = 1, evolve.TableEntry{}
	stored, err := lock.Bytes()
	e.must(err)
	e.file(evolve.LockFile, string(stored))

	e.properties(fmt.Sprintf(list, ", name: {type: string}, user_id: {type: string}"))
	e.configure("    new_fields: hold\n")
	e.generate()
	e.expect(e.read(evolve.LockFile), `"match": ["email"]`, `"natural_key": "id"`)
}

func TestAnObjectKeepsItsModeWhileAnOutputIsHeldBack(t *testing.T) {
	const object = "o: {type: object, properties: {a: {type: string, readOnly: true}"
	for _, overrides := range []string{"", "    attributes: {o.b: {mode: ignore}}\n"} {
		e := evolving{t, t.TempDir()}
		e.configure(overrides)
		if overrides == "" {
			e.properties(object + "}}")
		} else {
			e.properties(object + ", b: {type: string, readOnly: true}}}") // Its hidden field keeps the object an input.
		}
		e.generate()
		e.properties(object + ", b: {type: string, readOnly: true}}}")
		e.configure("    new_fields: hold\n")
		e.expectDiff(DiffOptions{}, false, "o.b: new in the spec", "Nothing changes")
	}
}

func TestAHeldOutputIsAChangeOnlyWhereUpdatesSentItBack(t *testing.T) {
	const fields = "%[1]s o: {type: object, properties: {%[1]s a: {type: string}}}, l: {type: array, items: {type: object, properties: {%[1]s a: {type: string}}}}"
	for style, want := range map[string][]string{"put": {"l.*.made", "made", "o.made"}, "patch": {"l.*.made", "o.made"}, "merge_patch": {"l.*.made"}} {
		e := newEvolving(t, fmt.Sprintf(fields, ""))
		e.replace(ConfigFile, "update: PUT /things/{id}", "new_fields: hold\n    update: {call: 'PUT /things/{id}', style: "+style+"}")
		e.generate()
		for _, made := range []string{"made: {type: string, readOnly: true},", ""} { // It comes, and goes again.
			e.properties(fmt.Sprintf(fields, made))
			var got []string
			for _, change := range e.report().Changes {
				got = append(got, change.Path)
			}
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Errorf("with %s and %q, the changes are at %q, want %q", style, made, got, want)
			}
			e.generate()
		}
	}
}

func TestAListWithAHeldFieldObeysUnsetClear(t *testing.T) {
	const list = "l: {type: array, items: {type: object, properties: {user_id: {type: string}"
	e := newEvolving(t, list+"}}}")
	e.properties(list + ", colour: {type: string}}}}")
	e.configure("    new_fields: hold\n    attributes: {l: {unset: clear}}\n")
	e.expectDiff(DiffOptions{}, false, "l.*.colour: new in the spec", "keep_unset")
}

func TestANewFilterIsHeldBack(t *testing.T) {
	e := release1(t)
	e.generate()
	e.replace("api.yaml", "        - {name: limit,", "        - {name: colour, in: query, schema: {type: string}}\n        - {name: limit,")
	if held, diff := e.heldPaths(), e.generate(); held != "colour" || diff != "" {
		t.Errorf("%q is held back, and the files change:\n%s", held, diff)
	}
}

func TestAFieldThatAnOperationNeedsIsNotHeldBack(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.properties("a: {type: string}, zone: {type: string}")
	e.configure("    new_fields: hold\n    headers: {X-Zone: \"{zone}\"}\n")
	e.expectDiff(DiffOptions{}, true, "zone: new input")
}

func TestTheLockLeavesTheInferredModelAlone(t *testing.T) {
	e := release1(t)
	e.replace("api.yaml", "device: {type: string}", "device: {type: string}, colour: {type: string}")
	p, err := load(e.config())
	e.must(err)
	previous, err := p.readLock()
	e.must(err)
	inferred, _, err := infer.Tolerating(p.doc, p.config, previous.Tolerates)
	e.must(err)

	published, leftOut := evolve.WithoutNewFields(inferred, previous, p.config)
	lock := evolve.Snapshot(published, p.config)
	lock.CompareAndInherit(previous)
	_, err = lock.WithHistory(inferred)
	e.must(err)

	again, _, err := infer.Tolerating(p.doc, p.config, previous.Tolerates)
	e.must(err)
	if len(leftOut) != 1 || !reflect.DeepEqual(inferred, again) {
		t.Errorf("the model has changed, or not one field is left out: %v", leftOut)
	}
}

func TestAHeldFieldThatRequestsRequireIsStillSent(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.properties("a: {type: string}, dueAt: {type: string, nullable: true}, password: {type: string, nullable: true}", "dueAt", "password")
	e.configure("    new_fields: hold\nopt_in: [nullable_inputs]\n")
	if held := e.heldPaths(); held != "due_at" {
		t.Errorf("%q is held back; an update could not send the password back", held)
	}
	e.expect(e.generate(), `{Path: "due_at", Wire: "dueAt", NullInCreate: true, NullInUpdate: true, Resend: true}`)
	e.expectDiff(DiffOptions{}, false, "Nothing changes")
}

func TestAHeldFieldThatOnlyTheUpdateRequiresIsSentBack(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.properties("a: {type: string}, tier: {type: string}")
	e.replace("api.yaml", "put: {requestBody: *body,",
		"put: {requestBody: {content: {application/json: {schema: {type: object, additionalProperties: false, required: [tier], properties: {a: {type: string}, tier: {type: string}}}}}},")
	e.configure("    new_fields: hold\n")
	e.expect(e.heldPaths(), "tier")
	e.expect(e.generate(), `{Path: "tier", Resend: true}`)
}

// A PUT resets what it lacks, and a closed one holds no field that the table does not list.
func TestAClosedPutSendsAHeldFieldBack(t *testing.T) {
	const fields = "a: {type: string}, tier: {type: string}, password: {type: string}"
	e := newEvolving(t, "a: {type: string}")
	e.properties(fields + ", zone: {type: string}")
	e.replace("api.yaml", "put: {requestBody: *body,",
		"put: {requestBody: {content: {application/json: {schema: {type: object, additionalProperties: false, properties: {"+fields+"}}}}},")
	e.configure("    new_fields: hold\n")
	e.expect(e.heldPaths(), "password tier zone")
	code := e.generate()
	e.expect(code, `{Path: "tier", Resend: true}`)
	if strings.Contains(code, `"password"`) || strings.Contains(code, `"zone"`) {
		t.Errorf("the update sends back a secret, or a field that it does not take:\n%s", code)
	}
}

func TestAHeldVersionTokenIsStillSent(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.properties("a: {type: string}, version: {type: integer}")
	e.replace("api.yaml", "post: {requestBody: *body,", "post: {requestBody: {content: {application/json: {schema: {type: object, properties: {a: {type: string}}}}}},")
	e.replace("api.yaml", "put: {requestBody: *body,", "patch: {requestBody: *body,")
	e.configure("    new_fields: hold\n")
	e.replace("providergen.yaml", "PUT", "PATCH")
	e.expect(e.heldPaths(), "version")
	e.expect(e.generate(), `{Path: "version", Resend: true}`)
}
