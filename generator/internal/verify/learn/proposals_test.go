package learn

import (
	"errors"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestWhatIsProposed(t *testing.T) {
	for name, c := range map[string]struct {
		quirk func(*things)
		want  string
	}{
		"nothing": {func(*things) {}, ""},
		"an envelope, and no blindness": {
			func(s *things) { s.Envelope = "result.thing" },
			"create: {unwrap: result.thing}; read: {unwrap: result.thing}; update: {unwrap: result.thing}",
		},
		"another field": {func(s *things) {
			s.show(func(v value.Value) value.Value { return fake.Without(v, "size").With("capacity.gb", v.Field("size")) })
		}, "size: {read: capacity.gb}"},
		"a field that the spec does not return": {func(s *things) {
			s.show(func(v value.Value) value.Value { return fake.Without(v, "script").With("data", v.Field("script")) })
		}, "script: {read: data}"},
		"a field that is returned after all": {func(s *things) { s.Show = nil }, "script: {returned: always}"},
		"in no reply": {
			func(s *things) { s.show(func(v value.Value) value.Value { return fake.Without(v, "engine") }) },
			"engine: {returned: never} hides",
		},
		"an empty list is no echo": {
			func(s *things) {
				s.show(func(v value.Value) value.Value { return with(fake.Without(v, "engine"), `{"notes": []}`) })
			},
			"engine: {returned: never} hides",
		},
		"inside another text": {func(s *things) {
			s.show(func(v value.Value) value.Value {
				return fake.Without(v, "engine").With("summary", value.String("runs on "+v.Field("engine").Text()))
			})
		}, ""},
		"no input in any reply": {func(s *things) { s.show(func(v value.Value) value.Value { return fake.Only(v, "id") }) }, ""},
		"a sorted list": {func(s *things) {
			s.show(func(v value.Value) value.Value { return v.With("tags", value.List(witness.Sorted(v.Field("tags"))...)) })
		}, "tags: {ordered: false}"},
		"a wrong default": {func(s *things) {
			s.show(func(v value.Value) value.Value { return fake.Overlay(value.MustParse(`{"public": false}`), v) })
		}, "public: {default: false}"},
		"a PATCH that replaces": {func(s *things) {
			s.Write = func(r *fake.Request, _, next value.Value) (value.Value, error) {
				return r.JSON.With("id", next.Field("id")), nil
			}
		}, "update: {style: put}"},
		"a PUT that refuses a field which it cannot change": {func(s *things) {
			s.update = "PUT"
			s.Write = func(r *fake.Request, old, next value.Value) (value.Value, error) {
				if !old.IsNull() && r.JSON.Has("engine") {
					return old, errors.New("engine is immutable")
				}
				return next.With("engine", old.Or(next).Field("engine")), nil
			}
		}, "engine: {on_change: error}; engine: {send: configured}"},
		"a PUT that merges": {func(s *things) {
			s.update = "PUT"
			s.write(func(old, next value.Value) (value.Value, error) { return fake.Overlay(old, next), nil })
		}, "update: {style: patch}"},
		"an update that another operation does": {func(s *things) {
			s.write(func(old, next value.Value) (value.Value, error) {
				return next.With("size", old.Or(next).Field("size")), nil
			})
			s.Handle("POST /things/{id}/tune", func(r *fake.Request) fake.Reply {
				s.Set(r.PathValue("id"), "size", r.JSON.Field("size").String())
				return fake.Reply{Status: http.StatusNoContent}
			})
		}, `size: {update: "POST /things/{id}/tune"}`},
		"an update that does nothing": {func(s *things) {
			s.write(func(old, next value.Value) (value.Value, error) {
				return next.With("engine", old.Or(next).Field("engine")), nil
			})
		}, "engine: {on_change: error}"},
		"a change that is refused without a word": {func(s *things) {
			s.write(func(old, next value.Value) (value.Value, error) {
				if !old.IsNull() && !old.Field("engine").Equal(next.Field("engine")) {
					return old, errors.New("no")
				}
				return next, nil
			})
		}, "engine: {on_change: error}"},
		"a value that is refused when it is sent again": {func(s *things) {
			s.Write = func(r *fake.Request, old, next value.Value) (value.Value, error) {
				if r.JSON.Has("size") && r.JSON.Field("size").Equal(old.Field("size")) {
					return old, errors.New("it has that already")
				}
				return next, nil
			}
		}, "size: {send: changed}"},
		"entries that are added again": {func(s *things) {
			s.update = "PUT"
			s.write(func(_, next value.Value) (value.Value, error) {
				return next.With("tags", value.List(append(slices.Clone(next.Field("tags").Items()), value.String("built-in"))...)), nil
			})
		}, "tags: {send: configured}"},
		"gone as a 400": {func(s *things) {
			s.bury(func(last value.Value) fake.Reply {
				return fake.Reply{Status: http.StatusBadRequest, JSON: value.MustParse(`{"errors": ["thing ` + last.Field("id").Text() + ` does not exist"]}`)}
			})
		}, `read: {gone: {errors.*: ["thing * does not exist"]}}`},
		"a 400 that says nothing": {func(s *things) {
			s.bury(func(value.Value) fake.Reply { return fake.Error(http.StatusBadRequest, "Bad Request") })
		}, ""},
		"gone as a status": {func(s *things) {
			s.bury(func(last value.Value) fake.Reply { return fake.Reply{JSON: with(last, `{"status": "dead"}`)} })
		}, "read: {gone: {status: [dead]}}"},
		"gone as a time": {func(s *things) {
			s.bury(func(last value.Value) fake.Reply {
				return fake.Reply{JSON: with(last, `{"changedAt": "2020-01-01T00:00:00Z", "removedAt": "2020-01-01T00:00:00Z"}`)}
			})
		}, `read: {gone: {removedAt: ["*"]}}`},
		"a status that a living object can have": {func(s *things) {
			s.bury(func(last value.Value) fake.Reply { return fake.Reply{JSON: with(last, `{"status": "stopped"}`)} })
		}, "stays_readable: true hides"},
		"a status of an object that is still listed": {func(s *things) {
			s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
				if r.Method == http.MethodDelete {
					s.Set(path.Base(r.URL.Path), "status", `"sulking"`)
					return fake.Reply{Status: http.StatusNoContent}
				}
				return next(r)
			})
		}, ""},
		"a status of no known meaning, once it has left the list": {func(s *things) {
			s.bury(func(last value.Value) fake.Reply { return fake.Reply{JSON: with(last, `{"status": "sulking"}`)} })
		}, "read: {gone: {status: [sulking]}}"},
		"an unknown error": {func(s *things) {
			s.bury(func(value.Value) fake.Reply { return fake.Error(http.StatusBadRequest, "Unknown error") })
		}, ""},
		"gone, beside the author's statuses": {func(s *things) {
			s.read = `{call: "GET /things/{id}", gone: [403, 404, {status: [lost]}]}`
			s.bury(func(last value.Value) fake.Reply { return fake.Reply{JSON: with(last, `{"status": "dead"}`)} })
		}, "read: {gone: [403, 404, {status: [lost, dead]}]}"},
		"updates that are all forbidden": {refusingUpdates(http.StatusForbidden), ""},
		"updates that are all invalid":   {refusingUpdates(http.StatusBadRequest), ""},
		"a small number in another field, which no update moves": {func(s *things) {
			s.write(func(old, next value.Value) (value.Value, error) {
				return next.With("size", old.Or(next).Field("size")), nil
			})
			s.show(func(v value.Value) value.Value { return fake.Without(v, "size").With("capacity.gb", v.Field("size")) })
		}, ""},
		"a first object that breaks": {func(s *things) {
			reads := map[string]int{}
			s.show(func(v value.Value) value.Value {
				if reads[v.Field("id").Text()]++; reads[v.Field("id").Text()] < 5 {
					return with(v, `{"status": "creating"}`)
				} else if len(reads) == 1 {
					return with(v, `{"status": "failed"}`)
				}
				return with(v, `{"status": "active"}`)
			})
		}, "create: {wait: {status: status, done: [active]}}"},
		"a delete that does nothing": {func(s *things) {
			s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
				if r.Method == http.MethodDelete {
					return fake.Reply{Status: http.StatusNoContent}
				}
				return next(r)
			})
		}, ""},
		"a status that comes to rest": {func(s *things) {
			reads := map[string]int{}
			s.show(func(v value.Value) value.Value {
				if reads[v.Field("id").Text()]++; reads[v.Field("id").Text()] < 6 {
					return with(v, `{"status": "warming"}`)
				}
				return with(v, `{"status": "warm"}`)
			})
		}, "create: {wait: {status: status, done: [warm]}}"},
		"a name that is taken": {handingBack(http.StatusOK), "create: {taken: [200]}"},
		"a job": {func(s *things) {
			s.Handle("GET /jobs/7", func(*fake.Request) fake.Reply { return fake.Reply{JSON: value.MustParse(`{"status": "done"}`)} })
			s.Show = func(r *fake.Request, v value.Value) value.Value {
				if r.Method == http.MethodPost {
					return with(v, `{"job_id": 7}`)
				}
				return fake.Without(v, "script")
			}
		}, `create: {wait: {call: "GET /jobs/{id}", ids: [job_id]}}`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var got []string
			for _, o := range overridesOf(rehearse(t, c.quirk).Proposals) {
				if o.HidesDrift {
					got = append(got, o.String()+" hides")
				} else if o.Key != "stable" {
					got = append(got, o.String())
				}
			}
			if strings.Join(got, "; ") != c.want {
				t.Errorf("\n got %s\nwant %s", strings.Join(got, "; "), c.want)
			}
		})
	}
}
