package operations

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// findWait says how to tell that a write has finished. The write may be nil.
func (l *loader) findWait(op *Operation) {
	if op == nil {
		return
	}
	for _, step := range op.Steps() {
		l.findWait(step)
	}
	defer l.noteUnreadHeader(op)
	if op.wait = op.Config.Wait; op.wait != nil {
		l.waitAsConfigured(op, model.Configured)
		return
	}
	before := op.Reasons
	l.inferWait(op)
	if op.wait = l.defaultWait(op); op.wait == nil {
		return
	}
	l.takeDefault("wait")
	op.Reasons, op.API.Wait, op.Poll = before, nil, nil
	// A default that polls a job says nothing of the object's own status, which may be another for each resource.
	if op.wait.By == config.WaitNone || op.wait.PollsObject() {
		op.API.Ready = nil
	}
	op.explainReadiness()
	l.waitAsConfigured(op, "provider.defaults says so")
}

// noteUnreadHeader tells of a wait that would poll nothing, since the URL is in a header that no convention names.
func (l *loader) noteUnreadHeader(op *Operation) {
	if wait := op.API.Wait; wait == nil || !wait.Location || wait.Call != "" {
		return
	}
	if header := (protocol.Write{Operation: op.Spec, MonitorHeaders: l.Config.MonitorHeaders()}).UnreadHeader(); header != "" {
		op.Note("a header of a 202", op.Spec.String()+" answers with "+header+", which is polled only if conventions.monitor_headers has it",
			"provider: {conventions: {add: {monitor_headers: ["+header+"]}}}")
	}
}

// waitAsConfigured gives the write the wait that providergen.yaml has for it.
func (l *loader) waitAsConfigured(op *Operation, because string) {
	cfg, read := op.wait, l.Read
	if cfg.By == config.WaitNone {
		op.Explain("does not wait after "+op.Spec.String(), because, "")
		op.checkWaitKeys()
		return
	}
	if cfg.PollsObject() && read == nil {
		op.refuse(cfg.Pos, "give it `call`, or use `wait: location`", "wait has no effect, because there is no read to poll")
		return
	}
	op.Explain("waits after "+op.Spec.String()+describeWait(cfg), because, "wait: none")
	op.API.Wait = &api.Wait{
		IDs: cfg.IDs, Location: cfg.By == config.WaitLocation,
		Status: cfg.Status, Done: cfg.Done, Failed: cfg.Failed, Error: cfg.Error, Message: cfg.Message,
	}
	isOwn := cfg == op.Config.Wait // A default is also for the writes whose response names no job.
	switch {
	case cfg.Call != "":
		poll, err := l.pollOperation(cfg.Call)
		if err != nil {
			l.fail(fault.Place(err, cfg.At("call").Position))
			return
		}
		if op.pollWith(poll); isOwn {
			l.checkHolds(op, cfg.At("ids"), op.Spec, op.Response, cfg.IDs...)
		}
		polled := l.Reducer.Reduce(poll.Result())
		l.checkHolds(op, cfg.At("status"), poll, polled, cfg.Status)
		op.checkPolled(poll, polled)
	case cfg.Link != "":
		if op.API.Wait.Call, op.API.Wait.IDs = api.FollowLink, []string{cfg.Link}; isOwn {
			l.checkHolds(op, cfg.At("link"), op.Spec, op.Response, cfg.Link)
		}
	case cfg.By != "":
	case read.IsList:
		op.checkPath(cfg.At("status"), read.Spec, read.Object, cfg.Status)
		op.checkPolled(read.Spec, read.Object)
	default:
		l.checkHolds(op, cfg.At("status"), read.Spec, read.Response, cfg.Status)
		op.checkPolled(read.Spec, read.Response)
	}
	op.checkWaitKeys()
}

// inferWait takes the wait from the spec: first for a job that the write starts, then for the object's own status.
func (l *loader) inferWait(op *Operation) {
	write := protocol.Write{Doc: l.Doc, Reducer: l.Reducer, Operation: op.Spec, Read: &spec.Operation{}, MonitorHeaders: l.Config.MonitorHeaders()}
	if l.Read != nil {
		write.Read, write.Unwrap = l.Read.Spec, l.Read.specUnwrap
	}
	poll := write.Wait()
	if name := l.newInputOf(poll, op); name != "" {
		op.Note("a job that a write starts", poll.Operation.String()+" needs "+name+", which is no input", "opt_in: ["+string(config.ParameterInputs)+"]")
	} else if poll != nil {
		op.API.Wait = &poll.Wait
		for _, path := range poll.IDs {
			if moved := op.inEnvelope(path); moved != path {
				poll.IDs = append(poll.IDs, moved)
			}
		}
		op.pollWith(poll.Operation)
		op.Explain("waits after "+op.Spec.String(), poll.Because, "wait: none")
		if poll.Unused != "" && op.Role != RoleDelete {
			op.Note("the work that a 202 names", op.Spec.String()+" answers with "+poll.Unused+", and no GET of such a job was found",
				`wait: {call: "GET PATH", ids: `+poll.Unused+"}")
		}
	}
	if op.Role == RoleDelete || op.Role == RoleStep || op.Role == RoleInvoke {
		return // Destroy waits for the object to go, any other write for it to be ready, and an action has no object.
	}
	op.API.Ready = protocol.Readiness(l.Bodies[fields.ReadResponse], l.Create.Input)
	op.explainReadiness()
}

func (op *Operation) explainReadiness() {
	if op.API.Ready != nil {
		statuses := strings.Join(slices.Concat(op.API.Ready.Busy, op.API.Ready.Pending), " or ")
		op.Explain("waits after "+op.Spec.String()+" while "+op.API.Ready.Status+" is "+statuses, "that is work in progress", "wait: none")
	}
}

// newInputOf returns a query parameter that only a poll requires, or "". It would be
// a new required attribute of a released provider, so such a poll takes the opt-in.
func (l *loader) newInputOf(poll *protocol.Poll, write *Operation) string {
	if poll == nil || poll.Operation == nil || poll.HoldsJob || l.Config.OptIns().Has(config.ParameterInputs) {
		return ""
	}
	for _, p := range poll.Operation.Parameters {
		schema, own := l.Reducer.Reduce(p.Schema), write.Spec.Parameter(p.In, p.Name)
		hasValue := schema.Default.IsScalar() || len(schema.Enum) == 1 || naming.Snake(p.Name) == convention.VersionParameter || l.Config.Query[p.Name] != ""
		if p.In == spec.InQuery && p.Required && !hasValue && (own == nil || !own.Required) {
			return p.Name
		}
	}
	return ""
}

// pollOperation looks up a wait's call, and spells each of its parameters in braces.
func (l *loader) pollOperation(call config.Call) (*spec.Operation, error) {
	wanted := config.Call(protocol.InBraces(string(call)))
	if !l.Doc.Has(string(wanted)) {
		for _, known := range l.Doc.Calls() {
			if api.ParseTemplate(protocol.InBraces(known.String())).Unnamed() != api.ParseTemplate(string(wanted)).Unnamed() {
				continue
			}
			declared, err := l.Doc.Operation(known.String())
			if err != nil {
				return nil, err
			}
			poll := *declared
			poll.Path = wanted.Path()
			return &poll, nil
		}
	}
	return l.Doc.Operation(string(wanted))
}

// checkWaitKeys reports the keys of a wait that do nothing without another.
func (op *Operation) checkWaitKeys() {
	cfg := op.wait
	for _, key := range config.Keys(cfg) {
		lacks := ""
		switch {
		case cfg.By == config.WaitNone && key != "by":
			op.refuse(cfg.At(key), "remove it", "%s has no effect on a write that does not wait", key)
		case key == "ids" && (op.Poll == nil || len(op.Poll.Path().Names) == 0):
			lacks = "a `call` with a path parameter"
		case cfg.Status == "" && (key == "done" || key == "failed" || key == "message" && cfg.Error == ""):
			lacks = "`status`"
		case key == "message" && len(cfg.Failed) == 0 && cfg.Error == "":
			lacks = "`failed`"
		case key == "status" && len(cfg.Done) == 0 && op.Role != RoleDelete && cfg.By == "":
			lacks = "`done`" // A delete's wait also ends when the object is gone, and a Location's at a redirect.
		}
		if lacks != "" {
			op.refuse(cfg.At(key), "add that, or remove "+key, "%s has no effect without %s", key, lacks)
		}
	}
}

// checkPolled reports a misspelled message or status. A misspelled done would make every write wait until its timeout.
func (op *Operation) checkPolled(poll *spec.Operation, response *normal.Schema) {
	cfg := op.wait
	op.checkPath(cfg.At("message"), poll, response, cfg.Message)
	op.checkPath(cfg.At("error"), poll, response, cfg.Error)
	status := protocol.Objects(response).At(cfg.Status)
	if cfg.Status == "" || status == nil || len(status.Enum) == 0 {
		return
	}
	known, all := enumOf(status), slices.Concat(cfg.Done, cfg.Failed)
	unused := slices.DeleteFunc(slices.Clone(known), func(text string) bool { return hasText(all, text) })
	for i, values := range [][]string{cfg.Done, cfg.Failed} {
		for _, text := range values {
			switch _, isNear := fault.Nearest(text, unused); {
			case hasText(known, text):
			case isNear && cfg == op.Config.Wait:
				op.problems = append(op.problems, cfg.At([]string{"done", "failed"}[i]).NoEffect("the %s in the response of %s is never %q", cfg.Status, poll, text).
					WithFix("use one of %s, or add the value with an overlay", strings.Join(known, ", ")).Suggest(text, unused))
			default:
				op.Contradict(cfg.Status+" in the response of "+poll.String()+" can be "+text, "its enum has only "+strings.Join(known, ", "))
			}
		}
	}
}

func enumOf(s *normal.Schema) []string {
	var texts []string
	for _, v := range s.Enum {
		texts = append(texts, v.Text())
	}
	return texts
}

// hasText reports whether texts has one in any case, which is how the runtime compares statuses.
func hasText(texts []string, one string) bool {
	return slices.ContainsFunc(texts, func(other string) bool { return strings.EqualFold(one, other) })
}

// describeWait says what a configured wait reads, and when it ends.
func describeWait(cfg *config.Wait) string {
	polled := cmp.Or(string(cfg.Call), cfg.Link, "the object")
	if cfg.By == config.WaitLocation {
		polled = "its Location"
	}
	if cfg.Status == "" {
		return " by reading " + polled
	}
	return " by reading " + polled + " until " + cfg.Status + " is " + strings.Join(cfg.Done, " or ")
}

// checkHolds fails if a response has none of the wire paths, and one is misspelled. That would end a wait at once, or never.
func (l *loader) checkHolds(op *Operation, pos config.Pos, of *spec.Operation, response *normal.Schema, paths ...string) {
	if slices.ContainsFunc(paths, func(path string) bool { return mayHold(response, path) }) {
		return
	}
	for _, path := range paths {
		if meant := op.meantPath(of, response, path); meant != "" {
			l.fail(withPathFix(pos.Errorf("the response of %s has no %q", of, path), meant))
		}
	}
}

func (op *Operation) pollWith(poll *spec.Operation) {
	if poll != nil {
		op.Poll = &Operation{Config: &config.Operation{Pos: op.Config.Pos}, Spec: poll}
	}
}
