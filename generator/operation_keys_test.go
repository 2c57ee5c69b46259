package generator

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/preview"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/unmanaged"
	"github.com/providergen/providergen/templates/runtime/value"
)

// operationPlaces are the paths of the operations in testdata/keys, by the field of package config that holds each.
var operationPlaces = map[string][]string{
	"Resource.create": {"resources.thing.create"}, "Resource.read": {"resources.thing.read", "resources.listed.read"},
	"Resource.update": {"resources.thing.update"}, "Resource.delete": {"resources.thing.delete"}, "Resource.list": {"resources.thing.list"},
	"Attribute.update": {"resources.thing.attributes.name.update"},
	"Attribute.add":    {"resources.paired.attributes.color.add"}, "Attribute.remove": {"resources.paired.attributes.color.remove"},
	"DataSource.read": {"data_sources.thing.read"}, "DataSource.list": {"data_sources.search.list", "data_sources.things.list"},
	"Ephemeral.open": {"ephemeral_resources.thing.open"}, "Ephemeral.close": {"ephemeral_resources.thing.close"},
	"Action.invoke": {"actions.thing.invoke"},
}

// operationSamples holds values for each key of an operation. Those of wait and paging
// are the settings in which each of their own keys is tried.
var operationSamples = map[string][]string{
	"query": {"{a: b}"}, "headers": {"{X-Key: a}"}, "media": {"application/x+json"}, "wrap": {"inner"}, "body": {"{a: b}"},
	"unwrap": {"inner"}, "match": {"color"}, "gone": {"400", "{phase: [ready, busy], code: locked}"}, "style": {"merge_patch"}, "mask": {"fields"},
	"into": {"inner"}, "before": {"POST /things"}, "after": {`"GET /jobs/:id"`},
	"upsert": {"true"}, "taken": {"[200, 201, 202]"}, "idempotency_key": {"X-Once"}, "retry": {"{code: locked}"},
	"wait": {
		"{status: phase, done: ready, failed: broken}", `{call: "GET /jobs/:id", ids: ticket, status: phase, done: ready, failed: broken}`,
		"{by: location}", "{link: ticket}", "{by: location, status: phase, done: ready}",
	},
	"paging": {
		"{by: page, param: p}", "{by: page, param: p, next: onward}", "{by: offset, param: p}", "{by: cursor, param: p, next: onward}",
		"{by: cursor, param: p, last: name}", "{by: next_url, next: onward, size_param: n, size: 5}",
	},
	"wait.by": {"location"}, "wait.call": {`"GET /jobs/:id"`}, "wait.ids": {"ticket"}, "wait.status": {"phase"},
	"wait.done": {"ready"}, "wait.failed": {"broken"}, "wait.message": {"why"}, "wait.link": {"ticket"}, "wait.error": {"why"},
	"paging.by": {"offset"}, "paging.param": {"p"}, "paging.next": {"onward"}, "paging.last": {"name"}, "paging.more": {"going"},
	"paging.total": {"tally"}, "paging.from_zero": {"true"}, "paging.from_one": {"true"}, "paging.size_param": {"n"}, "paging.size": {"5"},
}

// TestEveryKeyOfAnOperationChangesWhatTheRuntimeDoesOrIsRefused runs the runtime with
// and without each key. That a key is in the table does not show that anything reads it.
func TestEveryKeyOfAnOperationChangesWhatTheRuntimeDoesOrIsRefused(t *testing.T) {
	t.Parallel()
	doc, err := spec.Load("testdata/keys/api.yaml")
	text, readErr := os.ReadFile("testdata/keys/providergen.yaml")
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	base, works := fromYAML(t, string(text)), map[string]bool{}
	compare := func(place, key string, with, without value.Value) {
		after, err := transcript(t, doc, with, place)
		if err != nil {
			if !isRefusal(err) {
				t.Errorf("%s of %s: %v", key, place, err)
			}
			return
		}
		if before, _ := transcript(t, doc, without, place); after == before {
			t.Errorf("%s is accepted and ignored in %s: %s", key, place, with.At(place))
		}
		works[key] = true
	}
	nested := map[string]reflect.Type{"wait": reflect.TypeFor[config.Wait](), "paging": reflect.TypeFor[config.Paging]()}
	for _, place := range placesOfOperations(t) {
		for key := range keysOf(reflect.TypeFor[config.Operation]()) {
			works[key] = works[key] || key == "call"
			for _, text := range operationSamples[key] {
				file := base.With(place+"."+key, fromYAML(t, text))
				if compare(place, key, file, base); nested[key] == nil {
					continue
				}
				for inner := range keysOf(nested[key]) {
					name := key + "." + inner
					works[name] = works[name] || false
					others := file.At(place + "." + key).Fields()
					for _, text := range operationSamples[name] {
						compare(place, name, file.With(place+"."+name, fromYAML(t, text)), base.With(place+"."+key, without(others, inner)))
					}
				}
			}
		}
	}
	for key, ok := range works {
		if !ok {
			t.Errorf("%s has no sample that works anywhere", key)
		}
	}
}

func without(fields map[string]value.Value, key string) value.Value {
	rest := maps.Clone(fields)
	delete(rest, key)
	return value.Map(rest)
}

func placesOfOperations(t *testing.T) (places []string) {
	for _, owner := range []reflect.Type{
		reflect.TypeFor[config.Resource](), reflect.TypeFor[config.DataSource](), reflect.TypeFor[config.Ephemeral](), reflect.TypeFor[config.Action](),
		reflect.TypeFor[config.Attribute](),
	} {
		for key, held := range keysOf(owner) {
			found := operationPlaces[owner.Name()+"."+key]
			if places = append(places, found...); found == nil && held == reflect.TypeFor[*config.Operation]() {
				t.Errorf("%s.%s has no place in the test", owner.Name(), key)
			}
		}
	}
	return places
}

// transcript returns the requests and the results of the operation at a place, against each of moods.
func transcript(t *testing.T, doc *spec.Document, file value.Value, place string) (string, error) {
	steps := value.SplitPath(place)
	file = file.With("resources", value.Map(nil)).With("data_sources", value.Map(nil)).With("ephemeral_resources", value.Map(nil)).With("actions", value.Map(nil)).
		Set(steps[:2], file.Get(steps[:2]...))
	cfg, err := config.Parse(ConfigFile, []byte(file.String()))
	if err != nil {
		return "", err
	}
	provider, err := infer.Provider(doc, cfg)
	if err != nil {
		return "", err
	}
	var log strings.Builder
	synctest.Test(t, func(*testing.T) { // Its clock makes pauses and timeouts take no time.
		for _, m := range moods {
			server := &keysServer{mood: m, log: &log, exists: steps[2] != "create"}
			c := client.New(client.Config{Endpoint: &url.URL{Scheme: "http", Host: "127.0.0.1"}, Transport: server, Timeout: time.Minute, MaxRetries: 1, Conventions: provider.API.Conventions})
			ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second+time.Millisecond/2)
			result, err := runOperation(ctx, c, provider, steps[2])
			cancel()
			fmt.Fprintln(&log, result, err)
		}
	})
	return log.String(), nil
}

func runOperation(ctx context.Context, c *client.Client, p *model.Provider, key string) (value.Value, error) {
	shapeOf := func(block model.Block) *shape.Node {
		return preview.Shape(block.Root, p.API.Conventions)
	}
	thing := value.MustParse(`{"name": "a", "color": "red"}`)
	switch {
	case len(p.DataSources) > 0:
		source := p.DataSources[0]
		return unmanaged.Request{Client: c, Root: shapeOf(source.Block), Config: value.MustParse(`{"name": "a"}`)}.Read(ctx, source.API)
	case key == "invoke":
		return value.Null, unmanaged.Request{Client: c, Root: shapeOf(p.Actions[0].Block), Config: thing}.Invoke(ctx, p.Actions[0].API, func(string) {})
	case key == "open":
		return unmanaged.Request{Client: c, Root: shapeOf(p.Ephemerals[0].Block), Config: thing}.Open(ctx, p.Ephemerals[0].API)
	case key == "close":
		return value.Null, unmanaged.Request{Client: c, Root: shapeOf(p.Ephemerals[0].Block), Config: thing}.Close(ctx, p.Ephemerals[0].API)
	}
	r := lifecycle.Resource{Resource: shape.Resource{Shape: shapeOf(p.Resources[0].Block), API: p.Resources[0].API}, Type: "acme_thing", Client: c}
	stored := record.Stored{State: thing, Record: record.Record{Salt: "salt"}}
	var result lifecycle.Result
	var err error
	switch key {
	case "list":
		found, err := unmanaged.Request{Client: c, Root: r.Shape}.Search(ctx, r.API)
		return value.String(fmt.Sprint(found)), err
	case "create":
		result, err = r.Create(ctx, lifecycle.Change{Config: thing})
	case "read":
		result, err = r.Read(ctx, stored)
	case "update":
		result, err = r.Update(ctx, lifecycle.Change{Config: thing.With("size", value.MustParse("2")), Prior: stored})
	case "attributes":
		if len(r.API.ElementUpdates) > 0 {
			result, err = r.Update(ctx, lifecycle.Change{Config: thing.With("color", value.String("blue")), Prior: stored})
			break
		}
		result, err = r.Update(ctx, lifecycle.Change{Config: thing.With("name", value.String("b")), Prior: stored})
	case "delete":
		_, err = r.Delete(ctx, stored)
	}
	return result.State, err
}

// mood is one way for the server to behave.
type mood struct {
	// failsFrom is the number of the first request that is refused, or 0.
	failsFrom int
	// ends is the phase in which work ends.
	ends string
	// isShort makes the first page say that it is the last, and lingers keeps a deleted object readable.
	isShort, lingers bool
}

var moods = []mood{
	{ends: "ready"}, {ends: "broken", lingers: true}, {ends: "ready", isShort: true, lingers: true},
	{ends: "ready", failsFrom: 1}, {ends: "ready", failsFrom: 2}, {ends: "ready", failsFrom: 3}, {ends: "ready", failsFrom: 4},
}

// keysServer serves the API of testdata/keys in memory, and logs each request.
type keysServer struct {
	mood
	log               io.Writer
	exists, isRenamed bool
	requests, pages   int
	// busyFor is the number of reads for which the last write is still going on.
	busyFor int
}

func (s *keysServer) RoundTrip(r *http.Request) (*http.Response, error) {
	body, _ := io.ReadAll(cmp.Or[io.Reader](r.Body, http.NoBody))
	// A request that is made again and again is logged a few times only, since pauses are partly random.
	if s.requests++; s.requests < 8 {
		fmt.Fprintln(s.log, r.Method, r.URL, r.Header, string(body))
	}
	w := httptest.NewRecorder()
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Location", "/jobs/1")
	status, reply := s.answer(r)
	w.WriteHeader(status)
	_, _ = io.WriteString(w, reply)
	response := w.Result()
	response.Request = r
	return response, nil
}

func (s *keysServer) answer(r *http.Request) (status int, body string) {
	name := map[bool]string{false: "a", true: "b"}
	thing := func(name, phase string) string {
		return fmt.Sprintf(`{"name": %q, "color": "red", "phase": %q, "why": "no room", "inner": {"name": "B", "color": "blue"}}`, name, phase)
	}
	switch isJob := strings.HasPrefix(r.URL.Path, "/jobs/"); {
	case s.failsFrom > 0 && s.requests >= s.failsFrom:
		return http.StatusBadRequest, `{"code": "locked"}`
	case r.Method != http.MethodGet:
		s.exists, s.busyFor = r.Method != http.MethodDelete || s.lingers, 2
		s.isRenamed = s.isRenamed || strings.HasSuffix(r.URL.Path, "/rename")
		return http.StatusAccepted, value.MustParse(thing(name[s.isRenamed], "busy")).With("ticket", value.String("/jobs/1")).String()
	case r.URL.Path == "/things":
		s.pages++
		items := map[int]string{1: thing("z", "busy"), 2: thing("a", "ready")}[s.pages]
		onward := map[int]string{1: "/things?p=9"}[s.pages]
		return http.StatusOK, fmt.Sprintf(`{"items": [%s], "inner": [%s], "onward": %q, "going": %t, "tally": 2}`, items, thing("a", "busy"), onward, !s.isShort)
	case !isJob && (!s.exists || r.URL.Path != "/things/"+name[s.isRenamed]):
		return http.StatusNotFound, `{"message": "no such thing"}`
	case s.busyFor > 0:
		s.busyFor--
		return http.StatusOK, thing(name[s.isRenamed], "busy")
	}
	return http.StatusOK, thing(name[s.isRenamed], s.ends)
}
