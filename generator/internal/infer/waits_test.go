package infer_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/explain"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/templates/runtime/api"
)

// accepting spells a create that answers 202 with a body, and with any more keys of that response.
func accepting(body string, more ...string) string {
	if body != "" {
		more = append(more, "content: {application/json: {schema: "+body+"}}")
	}
	return `{requestBody: {content: {application/json: {schema: ` + object("name: STR, size: INT") + `}}}, responses: {"202": {` + strings.Join(append(more, "description: Accepted"), ", ") + "}}}"
}

func createOf(t *testing.T, create, status string, more ...string) api.Operation {
	t.Helper()
	specText := paths(append(more, "POST /zones/{zone}/things", create, "GET /zones/{zone}/things/{name}", op("", object("name: STR, size: INT, "+status)))...) +
		"components: {responses: {queued: {content: {application/json: {schema: " + object("task_id: STR") + "}}}}}"
	return provider(t, specText, `resources: {thing: {create: "POST /zones/{zone}/things", read: "GET /zones/{zone}/things/{name}"}}`).Resources[0].API.Create
}

func TestInferredWaits(t *testing.T) {
	input := object("name: STR, size: INT")
	task, vague := op("", object("id: STR, status: {enum: [queued, succeeded, failed]}")), object("id: STR, status: STR, error: "+object("message: STR"))
	for name, c := range map[string]struct {
		create string
		more   []string
		want   string
	}{
		"a monitor":   {accepting("", "headers: {operation-location: {schema: STR}}"), nil, "Location"},
		"a mark":      {op(input, input, "x-ms-long-running-operation: true"), nil, "Location"},
		"only a 202":  {accepting(""), nil, "Location"},
		"nothing":     {op(input, input), nil, ""},
		"a task's id": {accepting(object("taskUid: INT")), []string{"GET /tasks/:taskUid", task}, "Call=GET /tasks/{*} IDs=[taskUid] Status=status Done=[succeeded] Failed=[failed]"},
		"in a response that is referred to as a schema": {accepting("{$ref: '#/components/responses/queued'}"), []string{"GET /tasks/{id}", op("", vague)}, "Call=GET /tasks/{*} IDs=[task_id] Error=error"},
		"in an envelope": {op(input, object("data: "+object("job_id: STR"))), []string{"GET /zones/{z}/jobs/{id}/status", op("", vague)}, "Call=GET /zones/{zone}/jobs/{*}/status IDs=[data.job_id] Error=error"},
		"one that may time out": {accepting(object("job_id: STR")), []string{"GET /jobs/{id}", op("", object("status: {enum: [running, done, failed, timed_out]}"))},
			"Call=GET /jobs/{*} IDs=[job_id] Status=status Done=[done] Failed=[failed timed_out]"},
		"a reference":          {op(input, object("name: STR, size: INT, job_id: STR")), []string{"GET /jobs/{id}", task}, ""},
		"another's jobs":       {accepting(object("job_id: STR")), []string{"GET /printers/{p}/jobs/{id}", task}, "Location"},
		"the job itself":       {accepting(vague), []string{"GET /operations/{id}", op("", vague)}, "Call=GET /operations/{*} IDs=[id] Error=error"},
		"a status link":        {accepting(object("statusUrl: STR")), nil, "Call=GET {*} IDs=[statusUrl]"},
		"a HAL link":           {accepting(object("_links: " + object("self: "+object("href: STR")+", status: "+object("href: STR")))), nil, "Call=GET {*} IDs=[_links.status.href]"},
		"a job's own URL":      {accepting(object("url: STR, state: STR")), nil, "Call=GET {*} IDs=[url]"},
		"any other URL":        {accepting(object("documentation_url: STR, state: STR")), nil, "Location"},
		"a task that is a URL": {accepting(object("task: {type: string, format: uri}")), []string{"GET /tasks/{id}", task}, "Call=GET {*} IDs=[task]"},
		"a job with a result": {accepting(object("task_id: STR")), []string{"GET /tasks/{id}", op("", object("task_id: STR, state: {enum: [PENDING, SUCCESS, FAILURE]}, result: "+object("id: STR, state: STR")))},
			"Call=GET /tasks/{*} IDs=[task_id] Status=state Done=[SUCCESS] Failed=[FAILURE]"},
	} {
		t.Run(name, func(t *testing.T) {
			same(t, "wait", set(cmp.Or(createOf(t, c.create, "", c.more...).Wait, &api.Wait{})), c.want)
		})
	}
}

func TestAnObjectThatIsCalledATaskIsNoJob(t *testing.T) {
	specText := paths("POST /lists/{list}/tasks", op(`{$ref: "@Task"}`, `{$ref: "@Task"}`), "GET /lists/{list}/tasks/{id}", op("", `{$ref: "@Task"}`), "GET /tasks/{id}", op("", `{$ref: "@Task"}`)) +
		"components: {schemas: {Task: " + object("id: STR, title: STR, status: {enum: [open, done, cancelled]}") + "}}"
	create := provider(t, specText, `resources: {task: {create: "POST /lists/{list}/tasks", read: "GET /lists/{list}/tasks/{id}"}}`).Resources[0].API.Create
	same(t, "wait", set(cmp.Or(create.Wait, &api.Wait{})), "")
}

func TestAPollAddsAnInputOnlyOnRequest(t *testing.T) {
	specText := paths("POST /things", accepting(object("task_id: STR")), "GET /things/{name}", op("", object("name: STR, size: INT")),
		"GET /tasks/{id}", op("", object("status: STR"), "parameters: [{in: query, name: tenant, required: true, schema: STR}]"))
	for optIn, want := range map[string]bool{"": false, "parameter_inputs": true} {
		built := provider(t, specText, "opt_in: ["+optIn+`]
resources: {thing: {create: POST /things, read: "GET /things/{name}"}}`).Resources[0]
		if waits, hasInput := built.API.Create.Wait != nil, built.Root.Child("tenant") != nil; waits != want || hasInput != want {
			t.Errorf("with [%s], it waits: %v, and has the input: %v", optIn, waits, hasInput)
		}
	}
}

func TestInferredReadiness(t *testing.T) {
	input := object("name: STR, size: INT")
	for status, want := range map[string]string{
		"state: {enum: [STATE_UNSPECIFIED, CREATING, ACTIVE, FAILED]}": "Status=state Busy=[CREATING] Failed=[FAILED]",
		"status: {enum: [queued, running, success, failed]}":           "Status=status Pending=[queued]",
		"status: {enum: [pending, ready]}":                             "Status=status Pending=[pending]",
		"status: {enum: [initializing, active]}":                       "Status=status Pending=[initializing]",
		"status: {enum: [pending, active]}":                            "",
		"status: {enum: [pending, approved, completed, failed]}":       "",
		"status: {enum: [running, stopped, error]}":                    "",
		"status: STR": "",
		"provisioningState: {enum: [Scaling, Succeeded, Disabled, Stopped]}":            "Status=provisioningState Busy=[Scaling] Failed=[Canceled Failed]",
		"properties: " + object("provisioningState: STR"):                               "Status=properties.provisioningState Busy=[Accepted Creating Provisioning InProgress Updating] Failed=[Failed Canceled] Final=[Succeeded Ready Active Created Provisioned Completed]",
		"properties: " + object("provisioningState: {enum: [ResolvingDNS, Succeeded]}"): "Status=properties.provisioningState Busy=[ResolvingDNS] Failed=[Canceled Failed]",
	} {
		same(t, status, set(cmp.Or(createOf(t, op(input, input), status).Ready, &api.Readiness{})), want)
	}
}

func TestWorkThatIsNotAwaitedIsNoted(t *testing.T) {
	for body, isNoted := range map[string]bool{"trackingId: STR": true, "job_id: STR": true, "message: STR": false, "name: STR, size: INT, request_id: STR": false} {
		specText := paths("POST /things", accepting(object(body)), "GET /things/{name}", op("", object("name: STR, size: INT")))
		notes := explain.Notes(provider(t, specText, `resources: {thing: {create: POST /things, read: "GET /things/{name}"}}`))
		same(t, body, fmt.Sprint(strings.Contains(fmt.Sprint(notes), "does not honour the work that a 202 names")), fmt.Sprint(isNoted))
	}
}

func TestAWaitIsInferredFromTheMonitorHeadersInForce(t *testing.T) {
	for _, c := range []struct {
		status, header, conventions string
		waits                       bool
		noted                       string
	}{
		{"201", "Operation-Location", "", true, ""},
		{"201", "Operation-Location", "monitor_headers: X-Chore-Url", false, ""},
		{"201", "Operation-Location", "add: {monitor_headers: X-Chore-Url}", true, ""},
		{"201", "X-Chore-Url", "", false, ""},
		{"201", "X-Chore-Url", "monitor_headers: X-Chore-Url", true, ""},
		{"201", "X-Chore-Url", "add: {monitor_headers: x-chore-*}", true, ""},
		{"202", "X-Chore-Url", "", true, "X-Chore-Url"},
		{"202", "X-Chore", "", true, "X-Chore"},
		{"202", "Content-Location", "", true, "Content-Location"},
		{"202", "X-Chore-Url", "add: {monitor_headers: X-Chore-Url}", true, ""},
		{"202", "X-Chore-Url: {}, Location", "", true, ""},
		{"202", "Retry-After: {}, ETag: {}, Link: {}, X-RateLimit-Reset: {}, X-Request-ID", "", true, ""},
	} {
		create := strings.Replace(accepting("", "headers: {"+c.header+": {}}"), "202", c.status, 1)
		doc, _ := load(t, paths("POST /things", create, "GET /things/{name}", op("", object("name: STR, size: INT"))), "")
		cfg, err := config.Parse(config.FileName, []byte(`{version: 1, spec: a, provider: {name: acme, conventions: {`+c.conventions+`}},
			resources: {thing: {create: POST /things, read: "GET /things/{name}"}}}`))
		if err != nil {
			t.Fatal(err)
		}
		built, err := infer.Provider(doc, cfg)
		if err != nil {
			t.Fatal(err)
		}
		want := "[]"
		if c.noted != "" {
			want = "[thing does not honour a header of a 202, because POST /things answers with " + c.noted + ", which is polled only if conventions.monitor_headers has it]"
		}
		same(t, fmt.Sprint(c), fmt.Sprint(built.Resources[0].API.Create.Wait != nil, explain.Notes(built)), fmt.Sprint(c.waits, " ", want))
	}
}
