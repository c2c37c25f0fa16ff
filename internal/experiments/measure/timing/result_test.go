package timing

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"
)

// keysOf lists the paths to a JSON value's fields, with their first letters in
// lower case as the bridge writes them.
func keysOf(value any, path string, into map[string]any) map[string]any {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			keysOf(field, path+"."+strings.ToLower(key[:1])+key[1:], into)
		}
	case []any:
		for index, item := range value {
			keysOf(item, path+"."+string(rune('0'+index)), into)
		}
	default:
		into[path] = value
	}
	return into
}

func decode[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestVersion1FilesStillFitTheResult(t *testing.T) {
	saved, err := os.ReadFile("testdata/result-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	result := decode[Result](t, saved)
	if result.Format != Format || result.Version != Version {
		t.Fatalf("the fixture is %s %d; add one for version %d", result.Format, result.Version, Version)
	}
	written, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	now := keysOf(decode[any](t, written), "", map[string]any{})
	// The page adds these two.
	now[".date"], now[".device.userAgent"] = "2026-01-02T03:04:05.000Z", "Example/1.0 (made-up figures, for tests)"
	for key, want := range keysOf(decode[any](t, saved), "", map[string]any{}) {
		if got, kept := now[key]; !kept || got != want {
			t.Errorf("%s was %v and is now %v", key, want, got)
		}
	}
}

func TestEveryFieldIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/measuring.md")
	if err != nil {
		t.Fatal(err)
	}
	var visit func(reflect.Type)
	visit = func(kind reflect.Type) {
		switch kind.Kind() {
		case reflect.Pointer, reflect.Slice:
			visit(kind.Elem())
		case reflect.Struct:
			for field := range kind.Fields() {
				if name := strings.ToLower(field.Name[:1]) + field.Name[1:]; !strings.Contains(string(manual), name+"`") {
					t.Errorf("docs/measuring.md does not describe %s", name)
				}
				visit(field.Type)
			}
		}
	}
	visit(reflect.TypeFor[Result]())
}
