package learn

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

const entry = `version: 1
spec: api.yaml
provider: {name: acme}
resources:
  thing:
    create: POST /things
    read: %s
    update: %s /things/{id}
    delete: DELETE /things/{id}
`

// The deletes of the API below take no time.
func TestMain(m *testing.M) {
	vanishLimit = time.Millisecond
	m.Run()
}

// things is an API that does what its spec says, until a test changes it.
type things struct {
	*fake.Server
	*fake.Collection
	read, update string
	// more is added to the resource's entry.
	more string
}

// rehearse returns the outcome on an API with some quirk. It fails if an object is left, or an operation that does too much is called.
func rehearse(t *testing.T, quirk func(*things)) Outcome {
	t.Helper()
	s := &things{Server: fake.NewServer(), read: "GET /things/{id}", update: "PATCH"}
	t.Cleanup(s.Close)
	s.Collection = s.Mount("/things", &fake.Collection{})
	s.show(func(v value.Value) value.Value { return v })
	quirk(s)
	doc, err := spec.Load("testdata/api.yaml")
	must(t, err)
	revise := func(overrides []report.Override) (*model.Resource, error) {
		text, err := config.SetOverrides(fmt.Appendf(nil, entry+"%s", s.read, s.update, s.more), Edits(map[string][]report.Override{"thing": overrides}, nil))
		if err != nil {
			return nil, err
		}
		cfg, _ := config.Parse(config.FileName, text)
		return infer.Resource(doc, cfg.Resources["thing"])
	}
	resource, err := revise(nil)
	must(t, err)
	endpoint, _ := url.Parse(s.URL)
	connection := client.New(client.Config{Endpoint: endpoint, Transport: http.DefaultTransport, Timeout: time.Minute})
	made, never := 0, func(string) bool { return false }
	outcome := Rehearsal{
		API:      &witness.API{HTTP: connection.HTTPVia, Doc: doc, Conventions: convention.Runtime, Timeout: 10 * time.Second},
		Resource: resource, Infer: revise, IsAuthors: never, IsAuthorsUpdate: never, Explores: true,
		Sample: func() Sample {
			made++
			maker := sample.Maker{Unique: fmt.Sprint("pgverify", made)}
			first := maker.All(resource.Root)
			return Sample{maker.Unique, maker.Required(resource.Root), first, sample.Maker{Unique: maker.Unique + "b"}.Other(resource.Root, first)}
		},
	}.Run(t.Context())
	for _, r := range s.Requests() {
		if strings.HasSuffix(r.URL.Path, "/rebuild") || strings.HasSuffix(r.URL.Path, "/zap") {
			t.Errorf("it called %s", r.URL)
		}
	}
	if len(s.IDs()) != len(outcome.Leftovers) {
		t.Errorf("%q are left, and it reports %q", s.IDs(), outcome.Leftovers)
	}
	return outcome
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *things) write(change func(old, next value.Value) (value.Value, error)) {
	s.Write = func(_ *fake.Request, old, next value.Value) (value.Value, error) { return change(old, next) }
}

func (s *things) show(change func(value.Value) value.Value) {
	s.Show = func(_ *fake.Request, thing value.Value) value.Value { return fake.Without(change(thing), "script") }
}

// bury makes the read of a deleted thing answer in some way.
func (s *things) bury(answer func(last value.Value) fake.Reply) {
	buried := map[string]value.Value{}
	s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		id := path.Base(r.URL.Path)
		if r.Method == http.MethodDelete && !s.Get(id).IsNull() {
			buried[id] = s.Get(id)
		} else if last, isBuried := buried[id]; isBuried && r.Method == http.MethodGet {
			return answer(last)
		}
		return next(r)
	})
}

func refusingUpdates(status int) func(*things) {
	return func(s *things) {
		s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
			if r.Method == http.MethodPatch || r.Method == http.MethodPut {
				return fake.Error(status, "no")
			}
			return next(r)
		})
	}
}

// handingBack makes a create answer with the object that has its name, if there is one.
func handingBack(status int) func(*things) {
	return func(s *things) {
		s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
			for _, id := range s.IDs() {
				if r.URL.Path == "/things" && r.JSON.Field("name").Equal(s.Get(id).Field("name")) {
					return fake.Reply{Status: status, JSON: s.Get(id)}
				}
			}
			return next(r)
		})
	}
}

func with(thing value.Value, json string) value.Value {
	return fake.Overlay(thing, value.MustParse(json))
}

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

func TestAFlagThatStaysOnIsNotUpdated(t *testing.T) {
	t.Parallel()
	o := rehearse(t, func(s *things) {
		s.write(func(old, next value.Value) (value.Value, error) {
			if !old.IsNull() && !old.Field("public").Equal(value.Bool(false)) {
				return next, nil
			}
			return next.With("public", old.Or(next).Field("public")), nil
		})
	})
	if o.Untested["public"] != oneWay {
		t.Errorf("the untested inputs are %q", o.Untested)
	}
}

func TestValuesComeFromRefusals(t *testing.T) {
	refusing := func(field, message string, isGood func(value.Value) bool) func(*things) {
		return func(s *things) {
			s.write(func(_, next value.Value) (value.Value, error) {
				if !isGood(next.Field(field)) {
					return next, errors.New(message)
				}
				return next, nil
			})
		}
	}
	isEngine := func(v value.Value) bool { return v.Text() == "v8" || v.Text() == "diesel" }
	for name, c := range map[string]struct {
		quirk func(*things)
		want  string
	}{
		"a list of choices": {refusing("engine", "engine must be one of 'v8', 'diesel'", isEngine), `[engine] map[engine:"v8"] map[engine:"diesel"]`},
		"a bound": {
			refusing("size", "size is below 90000", func(v value.Value) bool { return v.IsNull() || len(v.Text()) > 4 && v.Text() >= "90000" }),
			"[] map[size:90000] map[size:90001]",
		},
		"a format": {
			refusing("name", "name is no valid email", func(v value.Value) bool { return strings.Contains(v.Text(), "@") }),
			`[] map[name:"{unique}@example.com"] map[name:"{unique}@example.com"]`,
		},
		"an input that only an update takes": {
			refusing("ttl", "ttl is no valid duration", func(v value.Value) bool { _, err := time.ParseDuration(cmp.Or(v.Text(), "0")); return err == nil }),
			`[] map[ttl:"1h"] map[ttl:"2h"]`,
		},
		"a name keeps its mark": {refusing("name", "name must be one of 'main', 'test'", func(v value.Value) bool { return v.Text() == "main" }), "[] map[] map[]"},
		"no word of the cause":  {refusing("tags", "no", value.Value.IsNull), "[] map[tags:null] map[tags:null]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := rehearse(t, c.quirk)
			if got := fmt.Sprint(o.Needed, o.First, o.Second); got != c.want {
				t.Errorf("\n got %s\nwant %s", got, c.want)
			}
			if i := slices.IndexFunc(overridesOf(o.Proposals), func(o report.Override) bool { return o.Key != "stable" }); i >= 0 {
				t.Errorf("a bad value was taken for a quirk: %s", overridesOf(o.Proposals)[i])
			}
		})
	}
}

func TestAnObjectThatTheReplyOnlySeemsToNameIsLeftAlone(t *testing.T) {
	t.Parallel()
	o := rehearse(t, func(s *things) {
		s.Handle("GET /things/77", func(*fake.Request) fake.Reply {
			return fake.Reply{JSON: value.MustParse(`{"id": "77", "name": "production"}`)}
		})
		s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
			reply := next(r)
			if r.Method == http.MethodPost {
				reply.JSON = value.MustParse(`{"id": "77"}`)
			} else if r.Method != http.MethodGet {
				t.Errorf("it sent %s %s", r.Method, r.URL)
			}
			return reply
		})
	})
	if !strings.Contains(fmt.Sprint(o.Danger), "thing 77, which is not the new object") {
		t.Errorf("the danger is %v", o.Danger)
	}
}

// rehearse checks that each object is removed or reported.
func TestACreateThatFailsHalfWayLeavesNothingUnreported(t *testing.T) {
	for name, isListed := range map[string]bool{"with a list": true, "with none": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := rehearse(t, func(s *things) {
				s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
					if reply := next(r); r.URL.Path != "/things" || r.Method == http.MethodGet && isListed {
						return reply
					}
					return fake.Error(http.StatusInternalServerError, "oops")
				})
			})
			if (len(o.Leftovers) == 0) != isListed {
				t.Errorf("it left %q", o.Leftovers)
			}
		})
	}
}

func TestAnOutputOfAnInputThatWasLeftOutIsNotStable(t *testing.T) {
	t.Parallel()
	for _, takesTags := range []bool{true, false} {
		o := rehearse(t, func(s *things) {
			s.write(func(_, next value.Value) (value.Value, error) {
				if !takesTags && next.Has("tags") {
					return next, errors.New("no tags")
				}
				return next, nil
			})
		})
		if isStable := slices.ContainsFunc(overridesOf(o.Proposals), ofAttribute("tag_count", "stable", "", "").SetsSameKey); isStable != takesTags {
			t.Errorf("where the API takes tags is %v, stable is %v", takesTags, isStable)
		}
	}
}

func TestACreateThatSilentlyHandsBackAnObjectIsAFinding(t *testing.T) {
	t.Parallel()
	if o := rehearse(t, handingBack(http.StatusCreated)); len(o.Findings) != 1 {
		t.Errorf("the findings are %v", o.Findings)
	}
}

func TestAnInputThatWasBlamedWronglyIsTriedAgain(t *testing.T) {
	t.Parallel()
	o := rehearse(t, func(s *things) {
		s.write(func(_, next value.Value) (value.Value, error) {
			if next.Has("tags") {
				return next, errors.New("this engine takes no tags")
			}
			return next, nil
		})
	})
	if got := fmt.Sprint(o.First); got != "map[tags:null]" {
		t.Errorf("the first values are %s", got)
	}
}

// rehearse checks that each object is removed or reported.
func TestASecondCreateThatGetsNoClearAnswerLeavesNothingUnreported(t *testing.T) {
	for name, isListed := range map[string]bool{"with a list": true, "with none": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := rehearse(t, func(s *things) {
				s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
					isTwin := r.Method == http.MethodPost && len(s.IDs()) > 0
					if reply := next(r); !isTwin && (isListed || r.Method != http.MethodGet || r.URL.Path != "/things") {
						return reply
					}
					return fake.Error(http.StatusGatewayTimeout, "oops")
				})
			})
			if (len(o.Leftovers) == 0) != isListed {
				t.Errorf("it left %q", o.Leftovers)
			}
		})
	}
}
