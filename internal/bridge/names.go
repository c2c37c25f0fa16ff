package bridge

import (
	"reflect"
	"strings"
)

// PropertyOf is the name under which a struct's field crosses the bridge: its
// own, with a lower-case first letter. It is "" for a field that stays behind.
func PropertyOf(field reflect.StructField) string {
	if !field.IsExported() || field.Type.Kind() == reflect.Func {
		return ""
	}
	return strings.ToLower(field.Name[:1]) + field.Name[1:]
}
