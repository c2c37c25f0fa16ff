// Describe tells JavaScript what Go declares. Run it from the project's root:
//
//	describe types        rewrites the declarations of the bridge in web/
//	describe experiments  prints every experiment's settings as JSON, for tests
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"instancinglab/internal/bridge"
	"instancinglab/internal/experiments"
	"instancinglab/internal/player"
)

func main() {
	if err := run(strings.Join(os.Args[1:], " ")); err != nil {
		fmt.Fprintln(os.Stderr, "describe:", err)
		os.Exit(1)
	}
}

func run(command string) error {
	switch command {
	case "types":
		for path, content := range declarations() {
			if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
				return err
			}
		}
		return nil
	case "experiments":
		return json.NewEncoder(os.Stdout).Encode(described())
	default:
		return errors.New("usage: describe types | describe experiments")
	}
}

func described() (all []map[string]any) {
	for _, experiment := range experiments.Catalog.Experiments {
		settings := []map[string]any{}
		for _, s := range experiment.Settings {
			settings = append(settings, map[string]any{
				"key": s.Key, "kind": s.Kind, "role": s.Role, "default": s.Default, "choices": s.Choices, "min": s.Min, "max": s.Max,
			})
		}
		all = append(all, map[string]any{"id": experiment.ID, "webGPU": experiment.WebGPU, "settings": settings})
	}
	return all
}

const heading = "// Written by `make types`, from the Go that has the meanings. Do not edit.\n"

// declarations are the files that `describe types` writes, by path.
func declarations() map[string]string {
	files := map[string]string{"web/bridge/go.d.ts": methodsFile(), "web/bridge/news.js": newsFile()}
	files["web/experiments/catalog.js"] = catalogFile()
	for _, experiment := range experiments.Catalog.Experiments {
		shapes := interfaces{}
		for _, shape := range experiment.Shapes {
			shapes.typeOf(reflect.TypeOf(shape))
		}
		if len(shapes) > 0 {
			files["web/experiments/"+experiment.ID+"/go.d.ts"] = heading + shapes.String()
		}
	}
	return files
}

func methodsFile() string {
	shapes := interfaces{}
	file := heading + "\nexport interface Methods {\n"
	for _, name := range slices.Sorted(maps.Keys(bridge.Methods)) {
		method, result := reflect.TypeOf(bridge.Methods[name]), "null"
		var args []string
		for index := 1; index < method.NumIn(); index++ {
			args = append(args, shapes.typeOf(method.In(index)))
		}
		if method.NumOut() > 0 {
			result = shapes.typeOf(method.Out(0))
		}
		file += fmt.Sprintf("  %s: (...args: [%s]) => %s;\n", name, strings.Join(args, ", "), result)
	}
	return file + "}\n" + shapes.String()
}

func newsFile() string {
	file := heading + "\n"
	for _, bit := range constantsOf(reflect.TypeFor[player.News]()) {
		name := strings.ToUpper(regexp.MustCompile(`\B[A-Z]`).ReplaceAllString(bit.Name(), "_$0"))
		file += fmt.Sprintf("export const %s = %s;\n", name, bit.Val())
	}
	return file
}
