package client

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// machine is the object that the waits are for. Its own status may be "running".
var machine = evidence.Object{
	Read: api.Operation{Call: "GET /a/{id}"}, Address: []string{"zone", "id"}, Known: []value.Value{value.MustParse(`{"name": "web", "zone": "z"}`)},
	Shape: &shape.Node{Kind: shape.Object, Children: []*shape.Node{
		{Name: "cpu", Kind: shape.Object, Attribute: api.Attribute{Group: true}, Children: []*shape.Node{{Name: "cores", Kind: shape.Int64, Attribute: api.Attribute{Wire: "cores"}}}},
		{Name: "made", Kind: shape.String, Attribute: api.Attribute{Wire: "made"}, Computed: true},
		{Name: "name", Kind: shape.String, Attribute: api.Attribute{Wire: "name"}},
		{Name: "size", Kind: shape.Int64, Attribute: api.Attribute{Wire: "size"}},
		{Name: "status", Kind: shape.String, Attribute: api.Attribute{Wire: "status"}, Computed: true},
		{Name: "token", Kind: shape.String, Attribute: api.Attribute{Wire: "token"}, Computed: true, Sensitive: true},
		{Name: "zone", Kind: shape.String, Attribute: api.Attribute{Wire: "zone"}},
	}, Conventions: &api.Conventions{
		JobIDFields: []string{"ticket", "id", "name"}, GenericFields: []string{"name"}, OperationResults: []string{"result"},
		Failed: api.Condition{"success": {"false"}}, Deleted: api.Condition{"deleted": {"true"}},
		JobRunning: api.Condition{"status": {"running"}, "state": {"running"}}, JobDone: api.Condition{"status": {"succeeded", "ok"}, "link": {"*"}}, JobFailed: api.Condition{"status": {"failed"}},
	}},
}

func TestWait(t *testing.T) {
	status := api.Wait{Status: "job.status", Done: []string{"done"}, Failed: []string{"error"}}
	jobs, located := status, status
	jobs.Call, jobs.IDs, located.Location = "GET /{zone}/jobs/{*}", []string{"job", "more.*.id"}, true
	jobs.Query = map[string]string{"v": "2"}
	operation := api.Wait{Call: "GET /v1/{*=**/operations/**}", IDs: []string{"name"}, Status: "done", Done: []string{"true"}, Error: "error"}
	byHeader, started := api.Wait{Location: true}, ok(`{"name": "p/1/operations/o"}`)
	monitored := reply(201, "", "Azure-AsyncOperation", "/op", "Location", "/result")
	running, done, accepted := ok(`{"job": {"status": "running"}}`), ok(`{"job": {"status": "DONE"}}`), reply(202, "", "Location", "/op")
	for name, test := range map[string]struct {
		kind          string
		wait          api.Wait
		replies       pages
		requests, err string
	}{
		"every job":                {wait: jobs, replies: pages{ok(`{"job": 1, "more": [{"id": 2}]}`), running, done}, requests: "/a /z/jobs/1?v=2 /z/jobs/1?v=2 /z/jobs/2?v=2"},
		"no job":                   {wait: jobs, replies: pages{ok(`{}`)}, requests: "/a"},
		"failed job":               {wait: jobs, replies: pages{ok(`{"job": 1}`), ok(`{"job": {"status": "error", "error": {"message": "no room"}}}`)}, requests: "/a /z/jobs/1?v=2", err: `status "error": no room`},
		"location":                 {wait: api.Wait{Location: true}, replies: pages{accepted, reply(202, ""), ok("")}, requests: "/a /op /op"},
		"done at once":             {wait: located, replies: pages{reply(201, "", "Location", "/a/1")}, requests: "/a"},
		"see the result":           {wait: located, replies: pages{accepted, running, reply(303, "", "Location", "/a/1"), ok("{}")}, requests: "/a /op /op /a/1"},
		"object comes late":        {wait: status, replies: pages{ok(""), reply(404, ""), done}, requests: "/a /a/1 /a/1"},
		"object goes":              {kind: "delete", wait: status, replies: pages{ok(""), running, reply(404, "")}, requests: "/a /a/1 /a/1"},
		"monitor":                  {wait: byHeader, replies: pages{monitored, ok(`{"status": "Running"}`), ok(`{"status": "ResolvingDNS"}`), ok(`{"status": "Succeeded"}`)}, requests: "/a /op /op /op"},
		"failed monitor":           {wait: byHeader, replies: pages{monitored, ok(`{"id": "o", "status": "Failed", "error": {"message": "no room"}}`)}, requests: "/a /op", err: `status "Failed": no room`},
		"a field not yet set":      {wait: byHeader, replies: pages{monitored, ok(`{"id": "o", "link": ""}`), ok(`{"status": "failed"}`)}, requests: "/a /op /op", err: "failed"},
		"status one level down":    {wait: byHeader, replies: pages{monitored, ok(`{"ticket": "o", "status": {"state": "running"}}`), ok(`{"status": "failed"}`)}, requests: "/a /op /op", err: "failed"},
		"job at a location":        {wait: byHeader, replies: pages{accepted, ok(`{"status": "ok", "data": {"state": "running"}}`), ok(`{"status": "whatever"}`)}, requests: "/a /op /op"},
		"object at a location":     {wait: byHeader, replies: pages{accepted, ok(`{"name": "web", "status": "running"}`)}, requests: "/a /op"},
		"object's own URL":         {wait: byHeader, replies: pages{reply(202, "", "Location", "/a/1"), ok(`{"status": "running"}`)}, requests: "/a /a/1"},
		"link":                     {wait: api.Wait{Call: api.FollowLink, IDs: []string{"url"}}, replies: pages{ok(`{"url": "/op"}`), ok(`{"status": "running"}`), ok(`{}`)}, requests: "/a /op /op"},
		"operation":                {wait: operation, replies: pages{started, started, ok(`{"done": true}`)}, requests: "/a /v1/p/1/operations/o /v1/p/1/operations/o"},
		"failed operation":         {wait: operation, replies: pages{started, ok(`{"done": true, "error": {"code": 8, "message": "no room"}}`)}, requests: "/a /v1/p/1/operations/o", err: "ended with an error: no room"},
		"operation failed at once": {wait: operation, replies: pages{ok(`{"name": "operations/o", "done": true, "error": {"message": "no room"}}`)}, requests: "/a", err: "no room"},
		"object, not an operation": {wait: operation, replies: pages{ok(`{"name": "p/1/things/t"}`)}, requests: "/a"},
		"job by its resource name": {wait: jobs, replies: pages{ok(`{"job": "zones/z/jobs/1"}`), done}, requests: "/a /z/jobs/1?v=2"},
		"job that names the object": {wait: api.Wait{Call: "GET /jobs/{*}", IDs: []string{"job"}},
			replies: pages{ok(`{"job": 1}`), ok(`{"name": "web", "status": "running"}`), ok(`{"name": "web", "status": "failed"}`)}, requests: "/a /jobs/1 /jobs/1", err: "failed"},
		"job that names the parent":  {wait: byHeader, replies: pages{accepted, ok(`{"zone": "z", "status": "running"}`), ok(`{"zone": "z", "status": "succeeded"}`)}, requests: "/a /op /op"},
		"operation with a bare name": {wait: operation, replies: pages{ok(`{"name": "op-7", "metadata": {}}`), ok(`{"done": true}`)}, requests: "/a /v1/operations/op-7"},
		"a location not for us":      {wait: byHeader, replies: pages{accepted, reply(403, "")}, requests: "/a /op"},
		"refused poll":               {wait: status, replies: pages{ok(""), reply(403, "")}, requests: "/a /a/1", err: "403"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serve(t, test.replies...)
			c, call := s.client(), Call{Kind: test.kind, Op: api.Operation{Call: "POST /a", Wait: &test.wait}, Values: values(`{"zone": "z"}`)}
			call.Object = machine
			response, err := c.Do(t.Context(), call)
			outcome(t, err, "")
			outcome(t, c.Wait(t.Context(), call, response, func(ctx context.Context) (*Response, error) {
				return c.Do(ctx, Call{Op: api.Operation{Call: "GET /a/1"}})
			}), test.err)
			same(t, "requests", s.uris(), test.requests)
		})
	}
}

func TestAParentAtALocationIsNoJob(t *testing.T) {
	s := serve(t, reply(202, "", "Location", "/hosts/7"), ok(`{"status": "running"}`), ok(`{}`))
	c, call := s.client(), Call{Op: api.Operation{Call: "POST /hosts/7/a", Wait: &api.Wait{Location: true}}, Object: machine}
	response, err := c.Do(t.Context(), call)
	outcome(t, err, "")
	outcome(t, c.Wait(t.Context(), call, response, nil), "")
	same(t, "requests", s.uris(), "/hosts/7/a /hosts/7")
}

func TestWaitTimesOut(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	call := Call{Op: api.Operation{Call: "POST /a", Wait: &api.Wait{Status: "status", Done: []string{"done"}}}}
	err := New(Config{}).Wait(ctx, call, &Response{}, func(context.Context) (*Response, error) {
		return &Response{Body: parseBody([]byte(`{"status": "queued"}`))}, nil
	})
	outcome(t, err, `timed out while waiting for it to finish (its status was "queued")`)
}

func TestAFieldThatOnlyHasToBeSetIsNotShownAsTheStatus(t *testing.T) {
	started := Call{Op: api.Operation{Wait: &api.Wait{}}, Object: machine}
	same(t, "a link", shownStatus(started, value.MustParse(`{"link": "https://files.test/a?sig=secret"}`)).IsNull(), true)
	same(t, "both", shownStatus(started, value.MustParse(`{"link": "https://files.test/a?sig=secret", "status": "running"}`)).Text(), "running")
	same(t, "a word", shownStatus(started, value.MustParse(`{"status": "running"}`)).Text(), "running")
}

func TestOnlyAJobWithNoStatusIsWarnedOf(t *testing.T) {
	monitored, accepted, unreadable := reply(201, "", "Operation-Location", "/op"), reply(202, "", "Location", "/op"), ok(`{"id": "j", "mood": "buzzing"}`)
	for name, test := range map[string]struct {
		kind    string
		replies pages
		want    string
	}{
		"monitor":                      {replies: pages{monitored, unreadable}, want: "has the fields id, mood."},
		"location":                     {replies: pages{accepted, unreadable}, want: "has the fields id, mood."},
		"names only the parent":        {replies: pages{monitored, ok(`{"zone": "z", "mood": "buzzing"}`)}, want: "has the fields mood, zone."},
		"text":                         {replies: pages{monitored, ok("buzzing")}, want: "is no JSON object."},
		"action's monitor":             {kind: "invoke", replies: pages{monitored, unreadable}, want: "has the fields id, mood."},
		"action's result":              {kind: "invoke", replies: pages{accepted, unreadable}},
		"a status that is a code":      {replies: pages{monitored, ok(`{"status": 200, "data": {"phase": "busy"}}`)}, want: "has the fields data, status."},
		"an envelope's success":        {replies: pages{monitored, ok(`{"success": true, "data": {"phase": "busy"}}`)}, want: "has the fields data, success."},
		"not deleted":                  {replies: pages{monitored, ok(`{"deleted": false, "phase": "busy"}`)}, want: "has the fields deleted, phase."},
		"a member of a group":          {replies: pages{monitored, ok(`{"id": "7", "cores": 3, "unlisted": 1}`)}},
		"only the job's name":          {replies: pages{monitored, ok(`{"name": "operations/7"}`)}, want: "has the fields name."},
		"an output that jobs have too": {replies: pages{monitored, ok(`{"made": "today", "mood": "buzzing"}`)}, want: "has the fields made, mood."},
		"an input":                     {replies: pages{monitored, ok(`{"id": "7", "size": 3, "unlisted": 1}`)}},
		"a secret":                     {replies: pages{monitored, ok(`{"id": "7", "token": "t", "unlisted": 1}`)}},
		"a respelled name":             {replies: pages{monitored, ok(`{"name": "web.example.com", "unlisted": 1}`)}},
		"the object as the result":     {replies: pages{monitored, ok(`{"id": "j", "result": {"name": "web"}}`)}},
		"a success":                    {replies: pages{monitored, ok(`{"success": true}`)}},
		"deleted":                      {replies: pages{monitored, ok(`{"id": "7", "deleted": true}`)}},
		"done, beside what runs":       {replies: pages{monitored, ok(`{"id": "j", "status": "succeeded", "vm": {"status": "running"}}`)}},
		"no body":                      {replies: pages{monitored, ok("")}},
		"empty body":                   {replies: pages{monitored, ok("{}")}},
		"the object":                   {replies: pages{monitored, ok(`{"name": "web", "unlisted": 1}`)}},
		"the object's fields":          {replies: pages{monitored, ok(`{"zone": "z"}`)}},
		"done":                         {replies: pages{monitored, ok(`{"status": "succeeded"}`)}},
		"no longer running":            {replies: pages{monitored, ok(`{"task": {"state": "over"}}`)}},
		"no longer a 202":              {replies: pages{monitored, reply(202, ""), unreadable}},
		"redirect to its result":       {replies: pages{monitored, reply(303, "", "Location", "/result"), unreadable}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, call := serve(t, test.replies...).client(), Call{Kind: test.kind, Op: api.Operation{Call: "POST /a", Wait: &api.Wait{Location: true}}, Object: machine}
			ctx, warnings := WithWarnings(t.Context())
			response, err := c.Do(ctx, call)
			if err == nil {
				err = c.Wait(ctx, call, response, nil)
			}
			got := ""
			for _, notice := range warnings.Notices() {
				got += notice.Detail
			}
			if err != nil || (got == "") != (test.want == "") || !strings.Contains(got, test.want) {
				t.Errorf("got the warning %q and the error %v, want %q", got, err, test.want)
			}
		})
	}
}
