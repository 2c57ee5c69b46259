package protocol

import (
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Deleted returns the condition by which an object that can still be read says that
// it is deleted, or nil. Such an object leaves state, so only an output that can mean
// nothing else counts. A union has the properties of all its members, so this finds
// a deleted form such as {id, deleted: true} too.
func Deleted(object *normal.Schema, isInput func(wire string) bool) api.Condition {
	var condition api.Condition
	for _, wire := range object.Names() {
		if values := deletedValues(object, wire); values != nil && !isInput(wire) {
			if condition == nil {
				condition = api.Condition{}
			}
			condition[value.JoinPath(wire)] = values
		}
	}
	return condition
}

// deletedValues returns the values of a property that mean deleted, or nil.
func deletedValues(object *normal.Schema, wire string) []string {
	name := naming.Snake(wire)
	isFlag, isTime := convention.DeletedFlags.Has(name), convention.DeletedTimes.Has(name)
	if !isFlag && !isTime && !convention.LifecycleFields.Has(name) {
		return nil
	}
	switch property := object.Property(wire); {
	case !isFlag && !isTime:
		return among(property, convention.DeletedStatuses)
	case convention.SchedulesDeletion(property.Description):
		return nil
	case isFlag && property.Is(normal.Boolean):
		return []string{"true"}
	case isTime && property.IsScalar() && !property.Is(normal.Boolean), property.Format == "date-time":
		return []string{api.AnyValue}
	}
	return nil
}
