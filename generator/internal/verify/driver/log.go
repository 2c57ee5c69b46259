package driver

import (
	"encoding/json"
	"io"
	"maps"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/providergen/providergen/templates/runtime/value"
)

// message is a line of Terraform's JSON output.
type message struct {
	Type         string
	Diagnostic   tfjson.Diagnostic
	Hook, Change step
}

// step is what is planned for a resource, or done to it.
type step struct {
	Action   Action
	Resource struct {
		Type string `json:"resource_type"`
		Name string `json:"resource_name"`
	}
}

// commandLog is the outcome of a command, as its JSON output tells it.
type commandLog struct {
	results map[string]Result
	// errored holds the objects whose apply failed, and unaddressed the errors that have no address.
	errored     map[string]bool
	unaddressed []Diagnostic
	// general are the errors that no object can be blamed for.
	general []error
	// applying means that the plan was made, and work on it began.
	applying bool
}

func readLog(output io.Reader, batch []*request) commandLog {
	log := commandLog{results: map[string]Result{}, errored: map[string]bool{}}
	for _, r := range batch {
		log.results[r.object.name] = Result{}
	}
	for lines := json.NewDecoder(output); ; {
		var m message
		if lines.Decode(&m) != nil {
			log.blame(batch)
			return log
		}
		switch m.Type {
		case "diagnostic":
			log.add(m.Diagnostic)
		case "planned_change":
			if result := log.results[m.Change.Resource.Name]; m.Change.Resource.Type != "terraform_data" && m.Change.Action != "import" {
				result.Action = m.Change.Action
				log.results[m.Change.Resource.Name] = result
			}
		case "apply_errored":
			log.errored[m.Hook.Resource.Name] = true
		case "apply_start":
			log.applying = log.applying || m.Hook.Action != "read" // Data sources are read during the plan.
		}
	}
}

func (l *commandLog) add(d tfjson.Diagnostic) {
	name := d.Address[strings.LastIndex(d.Address, ".")+1:]
	if _, known := l.results[name]; !known && d.Range != nil {
		name = strings.TrimSuffix(d.Range.Filename, ".tf")
	}
	result, isForObject := l.results[name]
	diagnostic, isError := Diagnostic{Summary: d.Summary, Detail: d.Detail}, d.Severity == tfjson.DiagnosticSeverityError
	switch {
	case isForObject && isError:
		result.Errors = append(result.Errors, diagnostic)
		l.results[name] = result
	case isForObject:
		result.Warnings = append(result.Warnings, diagnostic)
		l.results[name] = result
	case isError:
		l.unaddressed = append(l.unaddressed, diagnostic)
	}
}

// failed returns the results that have errors.
func (l *commandLog) failed() map[string]Result {
	failed := maps.Clone(l.results)
	maps.DeleteFunc(failed, func(_ string, r Result) bool { return len(r.Errors) == 0 })
	return failed
}

// toValue converts what terraform-json decoded, which always encodes again.
func toValue(decoded any) value.Value {
	data, _ := json.Marshal(decoded)
	return value.MustParse(string(data))
}
