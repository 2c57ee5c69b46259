package learn

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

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
