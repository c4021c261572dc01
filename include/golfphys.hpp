// golfphys for C++17: owning types over golfphys.h, whose structs, units and thread rules it shares.
// MIT OR Apache-2.0.
// Generated from golfphys-ffi by scripts/generate-bindings --write: do not edit.
//
// A call that can fail returns a Result. Test it, or take its value(), which throws on a failure.
// Where exceptions are off, value() prints the message and aborts instead.

#ifndef GOLFPHYS_HPP
#define GOLFPHYS_HPP

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "golfphys.h"

namespace golfphys {

// Why a call failed.
class Error : public std::exception {
public:
    explicit Error(const gp_error &error) : status_(error.status), message_(error.message) {}
    gp_status status() const noexcept { return status_; }
    const char *what() const noexcept override { return message_.c_str(); }

private:
    gp_status status_;
    std::string message_;
};

// A value, or the Error that stands in its place.
template <class T = void> class Result;

template <> class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}
    explicit operator bool() const noexcept { return !error_; }
    // Only for a result that is false.
    const Error &error() const { return *error_; }
    void value() const {
        if (!error_) return;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        throw *error_;
#else
        std::fprintf(stderr, "golfphys: %s\n", error_->what());
        std::abort();
#endif
    }

private:
    std::optional<Error> error_;
};

template <class T> class [[nodiscard]] Result : public Result<void> {
public:
    Result(Result<void> outcome, T value) : Result<void>(std::move(outcome)), value_(std::move(value)) {}
    const T &value() const & { return Result<void>::value(), value_; }
    T &value() & { return Result<void>::value(), value_; }
    T value() && { return Result<void>::value(), std::move(value_); }

private:
    T value_;
};

// Calls any function of golfphys.h that ends in a gp_error, without that argument:
//     call(gp_surface_properties_set_stimp, &green, 12.0).value();
template <class F, class... Args> Result<> call(F function, Args... args) {
    gp_error error;
    if (function(args..., &error) != GP_OK) return Error(error);
    return {};
}

// A settings struct as its gp_x_init fills it: auto cup = defaults<gp_cup>();
template <class T> T defaults() = delete;

#define GOLFPHYS_DEFAULTS(T)             \
    template <> inline T defaults<T>() { \
        T value{};                       \
        T##_init(&value, sizeof value);  \
        return value;                    \
    }
GOLFPHYS_DEFAULTS(gp_frame)
GOLFPHYS_DEFAULTS(gp_surface_properties)
GOLFPHYS_DEFAULTS(gp_air)
GOLFPHYS_DEFAULTS(gp_weather)
GOLFPHYS_DEFAULTS(gp_stroke)
GOLFPHYS_DEFAULTS(gp_mesh_def)
GOLFPHYS_DEFAULTS(gp_height_field_def)
GOLFPHYS_DEFAULTS(gp_course_def)
GOLFPHYS_DEFAULTS(gp_world_settings)
GOLFPHYS_DEFAULTS(gp_ball_properties)
GOLFPHYS_DEFAULTS(gp_cup)
GOLFPHYS_DEFAULTS(gp_obstacle_def)
GOLFPHYS_DEFAULTS(gp_zone_def)
GOLFPHYS_DEFAULTS(gp_motion)
GOLFPHYS_DEFAULTS(gp_keyframe)
GOLFPHYS_DEFAULTS(gp_cast_filter)
GOLFPHYS_DEFAULTS(gp_prediction_settings)
GOLFPHYS_DEFAULTS(gp_scatter)
GOLFPHYS_DEFAULTS(gp_map_settings)
GOLFPHYS_DEFAULTS(gp_aim_settings)
GOLFPHYS_DEFAULTS(gp_goal)
GOLFPHYS_DEFAULTS(gp_measured_shot)
GOLFPHYS_DEFAULTS(gp_fit_settings)
#undef GOLFPHYS_DEFAULTS

// The frame of a well-known engine.
inline Result<gp_frame> frame(gp_frame_preset preset) {
    auto made = defaults<gp_frame>();
    auto outcome = call(gp_frame_set_preset, &made, preset);
    return {outcome, made};
}

// A stroke by a club.
inline gp_stroke swing(gp_club club, double power = 1, double direction_deg = 0) {
    auto stroke = defaults<gp_stroke>();
    stroke.kind = GP_STROKE_SWING;
    stroke.club = club;
    stroke.power = power;
    stroke.direction_deg = direction_deg;
    return stroke;
}

// A stroke by a launch monitor's figures.
inline gp_stroke launch(double speed_mps, double launch_deg, double spin_rpm, double direction_deg = 0) {
    auto stroke = defaults<gp_stroke>();
    stroke.kind = GP_STROKE_LAUNCH;
    stroke.speed_mps = speed_mps;
    stroke.launch_deg = launch_deg;
    stroke.spin_rpm = spin_rpm;
    stroke.direction_deg = direction_deg;
    return stroke;
}

// A stroke by a club as a launch monitor reports it.
inline gp_stroke delivery(gp_club club, double speed_mps, double attack_deg, double loft_deg, double direction_deg = 0) {
    auto stroke = swing(club, 1, direction_deg);
    stroke.kind = GP_STROKE_DELIVERY;
    stroke.speed_mps = speed_mps;
    stroke.attack_deg = attack_deg;
    stroke.loft_deg = loft_deg;
    return stroke;
}

// A stroke by velocity and spin.
inline gp_stroke velocity_stroke(gp_vec3 velocity, gp_vec3 spin = {}) {
    auto stroke = defaults<gp_stroke>();
    stroke.velocity = velocity;
    stroke.spin = spin;
    return stroke;
}

// Where a thing is at one time of its motion.
inline gp_keyframe keyframe(double time, gp_pose pose, bool ease = false) {
    auto made = defaults<gp_keyframe>();
    made.time = time;
    made.pose = pose;
    made.ease = ease;
    return made;
}

// One function for each way in which golfphys.h hands a result back. Not for games.
namespace detail {

template <class T, class F, class... Args> Result<T> get(F function, Args... args) {
    T value{};
    auto outcome = call(function, args..., &value);
    return {outcome, value};
}

template <class T, class F, class... Args> Result<T> get_sized(F function, Args... args) {
    T value{};
    auto outcome = call(function, args..., &value, sizeof value);
    return {outcome, value};
}

template <class T, bool sized, class F, class... Args>
Result<std::vector<T>> list(F function, Args... args) {
    std::vector<T> all;
    size_t count = 0;
    auto fetch = [&](T *start) {
        if constexpr (sized) return call(function, args..., start, count, sizeof(T), &count);
        else return call(function, args..., start, count, &count);
    };
    auto outcome = fetch(nullptr);
    all.resize(count);
    if (outcome && count > 0) outcome = fetch(all.data());
    return {outcome, std::move(all)};
}

template <class Owner, class F, class... Args> Result<Owner> create(F function, Args... args) {
    typename Owner::Raw *raw = nullptr;
    auto outcome = call(function, args..., &raw);
    return {outcome, Owner(raw)};
}

// A parameter that takes a struct, a pointer to one, or nothing for the defaults.
template <class T> struct Optional {
    Optional(const T *given = nullptr) : pointer(given) {}
    Optional(const T &given) : pointer(&given) {}
    const T *pointer;
};

template <class T, void (*destroy)(T *)> class Owner {
public:
    using Raw = T;
    Owner() = default;
    // Takes over a handle that golfphys.h handed out.
    explicit Owner(T *raw) noexcept : raw_(raw) {}
    // The handle, for the functions of golfphys.h. It is null once moved from.
    T *get() noexcept { return raw_.get(); }
    const T *get() const noexcept { return raw_.get(); }

private:
    struct Destroy {
        void operator()(T *raw) const noexcept { destroy(raw); }
    };
    std::unique_ptr<T, Destroy> raw_;
};

} // namespace detail

// A method without a comment is documented in golfphys.h, at the function that it calls.

class MeshFile : public detail::Owner<gp_mesh_file, gp_mesh_file_destroy> {
public:
    using Owner::Owner;
    static Result<MeshFile> open(const char *path) { return detail::create<MeshFile>(gp_mesh_file_open, path); }
    static Result<MeshFile> read(const std::vector<gp_file> &files) {
        return detail::create<MeshFile>(gp_mesh_file_read, files.data(), files.size());
    }

    // Lists the materials in use; "" stands for none. The names last until the file changes.
    Result<std::vector<const char *>> materials() const {
        return detail::list<const char *, false>(gp_mesh_file_get_materials, get());
    }

    // Lists the nodes, objects and groups. The names last as long as the file.
    Result<std::vector<const char *>> parts() const {
        return detail::list<const char *, false>(gp_mesh_file_get_parts, get());
    }

    // Leaves out the parts with these names, and their children. A material may go with them.
    Result<> skip(const std::vector<const char *> &names) {
        return call(gp_mesh_file_skip, get(), names.data(), names.size());
    }
};

class Mesh : public detail::Owner<gp_mesh, gp_mesh_destroy> {
public:
    using Owner::Owner;
    static Result<Mesh> create(const gp_mesh_def &def, const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create, &def, frame);
    }
    static Result<Mesh> create(const gp_height_field_def &def, const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create_from_height_field, &def, frame);
    }
    static Result<Mesh> create(const MeshFile &file, const std::vector<gp_surface> &surfaces,
                               double scale = 1, const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create_from_file, file.get(), surfaces.data(),
                                    surfaces.size(), scale, frame);
    }
    static Result<Mesh> box(gp_vec3 half_extents, gp_surface surface, const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create_box, half_extents, surface, frame);
    }
    static Result<Mesh> sphere(double radius, gp_surface surface, const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create_sphere, radius, surface, frame);
    }
    static Result<Mesh> capsule(double radius, double half_length, gp_surface surface, const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create_capsule, radius, half_length, surface, frame);
    }
    static Result<Mesh> cylinder(double radius, double half_length, gp_surface surface, const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create_cylinder, radius, half_length, surface, frame);
    }
    static Result<Mesh> convex_hull(const std::vector<gp_vec3> &points, gp_surface surface,
                                    const gp_frame *frame = nullptr) {
        return detail::create<Mesh>(gp_mesh_create_convex_hull, points.data(), points.size(), surface, frame);
    }
    Result<Mesh> placed(gp_vec3 x_axis, gp_vec3 y_axis, gp_vec3 z_axis, gp_vec3 origin, uint64_t tag = 0) const {
        return detail::create<Mesh>(gp_mesh_create_placed, get(), x_axis, y_axis, z_axis, origin, tag);
    }
    Result<Mesh> with_steep(double over_deg, gp_vec3 up, gp_surface surface) const {
        return detail::create<Mesh>(gp_mesh_create_with_steep, get(), over_deg, up, surface);
    }
    Result<Mesh> transformed(double scale, gp_pose pose, uint64_t tag = 0) const {
        return detail::create<Mesh>(gp_mesh_create_transformed, get(), scale, pose, tag);
    }
    Result<Mesh> with_traits(uint32_t group, gp_vec3 surface_velocity = {}) const {
        return detail::create<Mesh>(gp_mesh_create_with_traits, get(), group, surface_velocity);
    }

    // Lists the triangles, in the order in which events number them.
    Result<std::vector<gp_triangle>> triangles() const {
        return detail::list<gp_triangle, true>(gp_mesh_get_triangles, get());
    }

    // Measures a mesh and counts its defects.
    Result<gp_mesh_report> report() const {
        return detail::get_sized<gp_mesh_report>(gp_mesh_get_report, get());
    }
};

// A course's endless level plane. Its surface is GP_SURFACE_NONE if there is none.
struct Ground {
    gp_surface surface;
    double height;
};

class Course : public detail::Owner<gp_course, gp_course_destroy> {
public:
    using Owner::Owner;
    static Result<Course> create(const gp_course_def &def) { return detail::create<Course>(gp_course_create, &def); }
    // As above, with these meshes in place of those of `def`.
    static Result<Course> create(gp_course_def def, const std::vector<const gp_mesh *> &meshes) {
        def.meshes = meshes.data();
        def.mesh_count = meshes.size();
        return create(def);
    }
    Result<Course> edited(size_t first, size_t remove_count, const std::vector<const gp_mesh *> &meshes) const {
        return detail::create<Course>(gp_course_create_edited, get(), first, remove_count, meshes.data(), meshes.size());
    }
    Result<Ground> ground() const {
        Ground found{};
        auto outcome = call(gp_course_get_ground, get(), &found.surface, &found.height);
        return {outcome, found};
    }

    // Reads the course's frame.
    Result<gp_frame> frame() const {
        return detail::get_sized<gp_frame>(gp_course_get_frame, get());
    }

    // Lists the triangles that have an area, in no stated order.
    Result<std::vector<gp_triangle>> triangles() const {
        return detail::list<gp_triangle, true>(gp_course_get_triangles, get());
    }

    // Lists every surface: the presets, then those that the course defines.
    Result<std::vector<gp_surface>> surfaces() const {
        return detail::list<gp_surface, false>(gp_course_get_surfaces, get());
    }

    // Reads a surface's name, which lasts as long as `course`.
    Result<const char *> surface_name(gp_surface surface) const {
        return detail::get<const char *>(gp_course_get_surface_name, get(), surface);
    }

    // Finds the surface with this name, ignoring case.
    Result<gp_surface> find_surface(const char *name) const {
        return detail::get<gp_surface>(gp_course_find_surface, get(), name);
    }
};

class Scene : public detail::Owner<gp_scene, gp_scene_destroy> {
public:
    using Owner::Owner;
    static Result<Scene> open(const char *path, const gp_frame *frame = nullptr, gp_model model = GP_MODEL_OF_SCENE) {
        return detail::create<Scene>(gp_scene_open, path, model, frame);
    }
    static Result<Scene> read(const std::vector<gp_file> &files, const gp_frame *frame = nullptr,
                              gp_model model = GP_MODEL_OF_SCENE) {
        return detail::create<Scene>(gp_scene_read, files.data(), files.size(), model, frame);
    }
    static Result<Scene> built_in(const gp_frame *frame = nullptr, gp_model model = GP_MODEL_OF_SCENE) {
        return detail::create<Scene>(gp_scene_create_built_in, model, frame);
    }
    auto meshes() const { return detail::list<const gp_mesh *, false>(gp_scene_get_meshes, get()); }

    // Lists every file that was read: what to watch in order to reload. The scene owns the names.
    Result<std::vector<const char *>> files() const {
        return detail::list<const char *, false>(gp_scene_get_files, get());
    }
};

class Prediction : public detail::Owner<gp_prediction, gp_prediction_destroy> {
public:
    using Owner::Owner;

    // Lists a point for each tick and each change of contact.
    Result<std::vector<gp_path_point>> path() const {
        return detail::list<gp_path_point, true>(gp_prediction_get_path, get());
    }

    // Lists the ball's own events.
    Result<std::vector<gp_event>> events() const {
        return detail::list<gp_event, true>(gp_prediction_get_events, get());
    }

    // Reads the ball at the end.
    Result<gp_ball> end() const {
        return detail::get_sized<gp_ball>(gp_prediction_get_end, get());
    }

    // Reads the stroke's figures.
    Result<gp_shot_summary> summary() const {
        return detail::get_sized<gp_shot_summary>(gp_prediction_get_summary, get());
    }
};

// A bag of clubs, each with its own errors.
class Player : public detail::Owner<gp_player, gp_player_destroy> {
public:
    using Owner::Owner;
    static Result<Player> create() { return detail::create<Player>(gp_player_create); }
    static Result<Player> create(const Scene &scene) {
        return detail::create<Player>(gp_player_create_from_scene, scene.get());
    }
    static Result<Player> tour() { return detail::create<Player>(gp_player_create_tour); }

    // Adds a full swing that a monitor measured, with positive to the right of the aim. From a club's fifth shot
    // on, it is in the bag with the pattern of those shots alone.
    Result<> add_shot(gp_club club, double speed_mps, double launch_deg, double direction_deg, double spin_rpm, double spin_axis_deg) {
        return call(gp_player_add_shot, get(), club, speed_mps, launch_deg, direction_deg, spin_rpm, spin_axis_deg);
    }

    // Sets the standard deviations of a putt's direction, and of its speed as a share of it.
    Result<> set_putting(double direction_deg, double speed) {
        return call(gp_player_set_putting, get(), direction_deg, speed);
    }

    // Lists the clubs in the bag, from the longest to the putter.
    Result<std::vector<gp_club>> clubs() const {
        return detail::list<gp_club, false>(gp_player_get_clubs, get());
    }
};

class StrokeMap : public detail::Owner<gp_stroke_map, gp_stroke_map_destroy> {
public:
    using Owner::Owner;

    // Interpolates the strokes that the hole takes from a place, or gives 0 if none are known there. Cells of
    // other surfaces than `lie` do not count, unless that is `GP_SURFACE_NONE`.
    Result<double> expected_strokes(gp_vec3 place, gp_surface lie) const {
        return detail::get<double>(gp_stroke_map_get_expected_strokes, get(), place, lie);
    }

    // Reads the cell that is nearest to a place.
    Result<gp_map_cell> cell_at(gp_vec3 place) const {
        return detail::get_sized<gp_map_cell>(gp_stroke_map_get_cell_at, get(), place);
    }

    // Lists every cell, row by row.
    Result<std::vector<gp_map_cell>> cells() const {
        return detail::list<gp_map_cell, true>(gp_stroke_map_get_cells, get());
    }
};

// Batch::start_map() makes one.
class MapSolver : public detail::Owner<gp_map_solver, gp_map_solver_destroy> {
public:
    using Owner::Owner;

    // Plans one round of up to 512 cells, and gives the share of the work that is done. That is 1 only when no
    // round is left. `batch` may be null.
    Result<double> run(const gp_batch *batch = {}) {
        return detail::get<double>(gp_map_solver_run, get(), batch);
    }

    // Plans any rounds that are left, and gives the map. `batch` may be null.
    Result<StrokeMap> finish(const gp_batch *batch = {}) {
        return detail::create<StrokeMap>(gp_map_solver_finish, get(), batch);
    }
};

// Batch::fit() makes one.
class Fit : public detail::Owner<gp_fit, gp_fit_destroy> {
public:
    using Owner::Owner;

    // Gives the fitted values as a piece of a scene file, for `gp_world_apply_fit` or to save. The text lasts as
    // long as the fit, and is empty if the shots said nothing about any part.
    Result<const char *> text() const {
        return detail::get<const char *>(gp_fit_get_text, get());
    }

    // Lists the errors of each fitted part on each table that says something about it.
    Result<std::vector<gp_fit_score>> scores() const {
        return detail::list<gp_fit_score, true>(gp_fit_get_scores, get());
    }
};

class World : public detail::Owner<gp_world, gp_world_destroy> {
public:
    using Owner::Owner;
    static Result<World> create(const Course &course, const gp_world_settings *settings = nullptr) {
        return detail::create<World>(gp_world_create, course.get(), settings);
    }
    static Result<World> create(const Scene &scene) {
        return detail::create<World>(gp_world_create_from_scene, scene.get());
    }
    Result<World> copy() const { return detail::create<World>(gp_world_create_copy, get()); }
    auto course() const { return detail::create<Course>(gp_course_create_from_world, get()); }
    // Takes every event that is waiting.
    Result<std::vector<gp_event>> drain_events() {
        std::vector<gp_event> all;
        for (gp_event some[16];;) {
            size_t count = 0;
            auto outcome = call(gp_world_drain_events, get(), +some, std::size(some), sizeof *some, &count);
            all.insert(all.end(), some, some + count);
            if (count < std::size(some)) return {outcome, std::move(all)};
        }
    }

    // Reads the settings.
    Result<gp_world_settings> settings() const {
        return detail::get_sized<gp_world_settings>(gp_world_get_settings, get());
    }

    // Changes the settings, all but the model.
    Result<> set_settings(const gp_world_settings &settings) {
        return call(gp_world_set_settings, get(), &settings);
    }

    // Goes on playing on another course, as a level editor needs. Balls, cups, obstacles, zones, surface values
    // and all ids stay. Resting balls wake, and cups settle on the new ground. The course must have the same
    // frame, and begin by defining the same surfaces. It may leave out the last ones, if no cup, obstacle or
    // waiting event has them.
    Result<> set_course(const Course &course) {
        return call(gp_world_set_course, get(), course.get());
    }

    // Plays the whole ticks that a frame of this many seconds makes due. What is left over goes to the next frame,
    // and sets the time that the poses show.
    Result<> advance(double frame_seconds) {
        return call(gp_world_advance, get(), frame_seconds);
    }

    // Plays one tick.
    Result<> step() {
        return call(gp_world_step, get());
    }

    // Plays one tick of a length that you choose, of at most a second.
    Result<> step_by(double seconds) {
        return call(gp_world_step_by, get(), seconds);
    }

    // Reads the time, the tick count, and whether everything has come to rest.
    Result<gp_progress> progress() const {
        return detail::get_sized<gp_progress>(gp_world_get_progress, get());
    }

    // Hashes every ball's position, velocity, spin and state, for peers to see that they are in step.
    Result<uint64_t> state_hash() const {
        return detail::get<uint64_t>(gp_world_get_state_hash, get());
    }

    // Hashes all that decides what happens next: the course, the settings, the air, and every cup, obstacle, zone
    // and ball. How time was sliced into frames plays no part, nor do waiting events.
    Result<uint64_t> world_hash() const {
        return detail::get<uint64_t>(gp_world_get_world_hash, get());
    }

    // Reads the air.
    Result<gp_air> air() const {
        return detail::get_sized<gp_air>(gp_world_get_air, get());
    }

    // Changes the air. It is cheap enough for every frame.
    Result<> set_air(const gp_air &air) {
        return call(gp_world_set_air, get(), &air);
    }

    // Reads the wind at a time in s and at a height, gusts included: what a flag should show.
    Result<gp_vec3> wind(double time, double height) const {
        return detail::get<gp_vec3>(gp_world_get_wind, get(), time, height);
    }

    // Reads the values behind a surface.
    Result<gp_surface_properties> surface(gp_surface surface) const {
        return detail::get_sized<gp_surface_properties>(gp_world_get_surface, get(), surface);
    }

    // Changes a surface in this world. A resting ball that it no longer holds sets off.
    Result<> set_surface(gp_surface surface, const gp_surface_properties &properties) {
        return call(gp_world_set_surface, get(), surface, &properties);
    }

    // Takes the air law, the club heads and the surfaces from the text that `golfphys fit` prints.
    Result<> apply_fit(const char *text) {
        return call(gp_world_apply_fit, get(), text);
    }

    // Gives a stroke the head that its club has in this world, for a call that takes no world, such as
    // `gp_batch_fly`. A swing whose head a fit has replaced becomes a delivery.
    Result<gp_stroke> with_club_head(const gp_stroke &stroke) const {
        return detail::get_sized<gp_stroke>(gp_world_with_club_head, get(), &stroke);
    }

    // Adds a ball with its centre at `position`, not moving. One that overlaps the course is lifted out of it.
    // `properties` may be null.
    Result<gp_ball_id> add_ball(gp_vec3 position, detail::Optional<gp_ball_properties> properties = {}) {
        return detail::get<gp_ball_id>(gp_world_add_ball, get(), position, properties.pointer);
    }

    // Removes a ball. Its events that are waiting stay.
    Result<> remove_ball(gp_ball_id id) {
        return call(gp_world_remove_ball, get(), id);
    }

    // Lists every ball, in the order in which they were added unless some were removed.
    Result<std::vector<gp_ball_id>> balls() const {
        return detail::list<gp_ball_id, false>(gp_world_get_balls, get());
    }

    // Reads a ball as it is at the end of the last tick.
    Result<gp_ball> ball(gp_ball_id id) const {
        return detail::get_sized<gp_ball>(gp_world_get_ball, get(), id);
    }

    // Reads a ball at a time within the last tick. Other times give that tick's start or end.
    Result<gp_ball> ball_at(gp_ball_id id, double time) const {
        return detail::get_sized<gp_ball>(gp_world_get_ball_at, get(), id, time);
    }

    // Reads where to draw a ball. After `gp_world_advance` this is one tick behind the frames' time, so that it
    // moves smoothly at any frame rate.
    Result<gp_pose> pose(gp_ball_id id) const {
        return detail::get<gp_pose>(gp_world_get_pose, get(), id);
    }

    // Reads a ball's properties.
    Result<gp_ball_properties> ball_properties(gp_ball_id id) const {
        return detail::get_sized<gp_ball_properties>(gp_world_get_ball_properties, get(), id);
    }

    // Changes a ball: its size, its bounce, or what it passes through.
    Result<> set_ball_properties(gp_ball_id id, const gp_ball_properties &properties) {
        return call(gp_world_set_ball_properties, get(), id, &properties);
    }

    // Gives a ball another radius, and the mass that keeps its density: a power-up that shrinks or grows it.
    Result<> resize_ball(gp_ball_id id, double radius) {
        return call(gp_world_resize_ball, get(), id, radius);
    }

    // Strikes a ball where it is, whatever its motion was. The classic model drops the spin.
    Result<> strike(gp_ball_id id, const gp_stroke &stroke) {
        return call(gp_world_strike, get(), id, &stroke);
    }

    // Puts a ball at `position`, not moving, as for a drop or the next tee.
    Result<> place(gp_ball_id id, gp_vec3 position) {
        return call(gp_world_place, get(), id, position);
    }

    // Moves a ball within a stroke, as a pipe does. It keeps its spin, and the place that it is put back to.
    Result<> teleport(gp_ball_id id, gp_vec3 position, gp_vec3 velocity) {
        return call(gp_world_teleport, get(), id, position, velocity);
    }

    // Adds an impulse through a ball's centre, in kg times the frame's velocity, as a booster does.
    Result<> apply_impulse(gp_ball_id id, gp_vec3 impulse) {
        return call(gp_world_apply_impulse, get(), id, impulse);
    }

    // Sets a ball's velocity within a stroke. It keeps its spin and its put-back place.
    Result<> set_ball_velocity(gp_ball_id id, gp_vec3 velocity) {
        return call(gp_world_set_ball_velocity, get(), id, velocity);
    }

    // Sets a ball's spin within a stroke, in rad/s. It keeps its velocity and its put-back place. The classic
    // model drops the spin.
    Result<> set_ball_spin(gp_ball_id id, gp_vec3 spin) {
        return call(gp_world_set_ball_spin, get(), id, spin);
    }

    // Reads where a ball goes back to from water or out of bounds. On an obstacle, that place moves with it.
    Result<gp_vec3> put_back_place(gp_ball_id id) const {
        return detail::get<gp_vec3>(gp_world_get_put_back_place, get(), id);
    }

    // Changes where a ball is put back to, until it is next struck or placed: a checkpoint or a drop zone.
    Result<> set_put_back_place(gp_ball_id id, gp_vec3 position) {
        return call(gp_world_set_put_back_place, get(), id, position);
    }

    // Adds a cup. The course is not rebuilt, so moving the pin is cheap. `id` may be null.
    Result<gp_cup_id> add_cup(const gp_cup &cup) {
        return detail::get<gp_cup_id>(gp_world_add_cup, get(), &cup);
    }

    // Removes a cup. A ball that is holed in it stays there until it is placed.
    Result<> remove_cup(gp_cup_id id) {
        return call(gp_world_remove_cup, get(), id);
    }

    // Lists every cup.
    Result<std::vector<gp_cup_id>> cups() const {
        return detail::list<gp_cup_id, false>(gp_world_get_cups, get());
    }

    // Reads a cup, where it has settled on the ground and where its obstacle has carried it.
    Result<gp_cup> cup(gp_cup_id id) const {
        return detail::get_sized<gp_cup>(gp_world_get_cup, get(), id);
    }

    // Reads where to draw a cup, at the same time as `gp_world_get_pose` shows: the centre of its rim, and how its
    // obstacle has turned it.
    Result<gp_pose> cup_pose(gp_cup_id id) const {
        return detail::get<gp_pose>(gp_world_get_cup_pose, get(), id);
    }

    // Adds an obstacle, which moves steadily from now on. `mesh` is for `GP_SHAPE_MESH`, and otherwise null. `id`
    // may be null.
    Result<gp_obstacle_id> add_obstacle(const gp_obstacle_def &def, const gp_mesh *mesh = {}) {
        return detail::get<gp_obstacle_id>(gp_world_add_obstacle, get(), &def, mesh);
    }

    // Adds an obstacle whose shape is several meshes, in any order, in place of the shape of `def`. Events and
    // hits give the tag of the mesh that was touched, unless that is 0. A restore finds shapes by their geometry,
    // so tag the meshes of equal obstacles alike. `id` may be null.
    Result<gp_obstacle_id> add_compound_obstacle(const gp_obstacle_def &def, const std::vector<const gp_mesh *> &meshes) {
        return detail::get<gp_obstacle_id>(gp_world_add_compound_obstacle, get(), &def, meshes.data(), meshes.size());
    }

    // Removes an obstacle and the cups in it. A ball that rests on it falls.
    Result<> remove_obstacle(gp_obstacle_id id) {
        return call(gp_world_remove_obstacle, get(), id);
    }

    // Lists every obstacle.
    Result<std::vector<gp_obstacle_id>> obstacles() const {
        return detail::list<gp_obstacle_id, false>(gp_world_get_obstacles, get());
    }

    // Reads an obstacle as it is at the end of the last tick.
    Result<gp_obstacle> obstacle(gp_obstacle_id id) const {
        return detail::get_sized<gp_obstacle>(gp_world_get_obstacle, get(), id);
    }

    // Reads where to draw an obstacle, at the same time as `gp_world_get_pose` shows.
    Result<gp_pose> obstacle_pose(gp_obstacle_id id) const {
        return detail::get<gp_pose>(gp_world_get_obstacle_pose, get(), id);
    }

    // Lists an obstacle's triangles about its own origin. A solid has none.
    Result<std::vector<gp_triangle>> obstacle_triangles(gp_obstacle_id id) const {
        return detail::list<gp_triangle, true>(gp_world_get_obstacle_triangles, get(), id);
    }

    // Switches an obstacle on or off. While it is off, balls and rays pass through it.
    Result<> set_obstacle_enabled(gp_obstacle_id id, bool enabled) {
        return call(gp_world_set_obstacle_enabled, get(), id, gp_bool{enabled});
    }

    // Puts an obstacle in a collision group, from 0 to 31.
    Result<> set_obstacle_group(gp_obstacle_id id, uint32_t group) {
        return call(gp_world_set_obstacle_group, get(), id, group);
    }

    // Lets balls pass through an obstacle in a direction in its own axes, or in none if that is zero.
    Result<> set_obstacle_one_way(gp_obstacle_id id, gp_vec3 direction) {
        return call(gp_world_set_obstacle_one_way, get(), id, direction);
    }

    // Starts, stops or reverses a conveyor. The velocity is in the obstacle's own axes.
    Result<> set_obstacle_surface_velocity(gp_obstacle_id id, gp_vec3 velocity) {
        return call(gp_world_set_obstacle_surface_velocity, get(), id, velocity);
    }

    // Reads where a prop is along its joint, at the end of the last tick.
    Result<gp_prop_state> prop_state(gp_obstacle_id id) const {
        return detail::get_sized<gp_prop_state>(gp_world_get_prop_state, get(), id);
    }

    // Puts a prop at a `travel` with a `rate`, as when a plunger is drawn back or a hole is reset. It strikes
    // nothing on the way there.
    Result<> set_prop_state(gp_obstacle_id id, double travel, double rate) {
        return call(gp_world_set_prop_state, get(), id, travel, rate);
    }

    // Gives a prop with no joint the pose and the velocities of its body in your own physics engine. `velocity` is
    // that of the centre of mass. In each step of that engine, call this, then `gp_world_advance`, then apply what
    // `gp_world_take_prop_impulse` gives, and then let it step.
    Result<> sync_prop(gp_obstacle_id id, gp_pose pose, gp_vec3 velocity, gp_vec3 angular_velocity) {
        return call(gp_world_sync_prop, get(), id, pose, velocity, angular_velocity);
    }

    // Takes all that balls have given a prop with no joint since the last call: their impacts, and the weight of
    // those that roll or rest on it.
    Result<gp_prop_impulse> take_prop_impulse(gp_obstacle_id id) {
        return detail::get_sized<gp_prop_impulse>(gp_world_take_prop_impulse, get(), id);
    }

    // Adds a zone. A ball that is already in it enters at the next tick. `id` may be null.
    Result<gp_zone_id> add_zone(const gp_zone_def &def) {
        return detail::get<gp_zone_id>(gp_world_add_zone, get(), &def);
    }

    // Changes a zone's size and effects, as when a fan is switched on. The balls in it stay in it. It keeps its
    // pose and its motion, which `gp_world_move_zone_to` changes.
    Result<> set_zone(gp_zone_id id, const gp_zone_def &def) {
        return call(gp_world_set_zone, get(), id, &def);
    }

    // Removes a zone. The balls in it raise no event.
    Result<> remove_zone(gp_zone_id id) {
        return call(gp_world_remove_zone, get(), id);
    }

    // Lists every zone.
    Result<std::vector<gp_zone_id>> zones() const {
        return detail::list<gp_zone_id, false>(gp_world_get_zones, get());
    }

    // Reads a zone as it is at the end of the last tick.
    Result<gp_zone> zone(gp_zone_id id) const {
        return detail::get_sized<gp_zone>(gp_world_get_zone, get(), id);
    }

    // Reads where to draw a zone, at the same time as `gp_world_get_pose` shows.
    Result<gp_pose> zone_pose(gp_zone_id id) const {
        return detail::get<gp_pose>(gp_world_get_zone_pose, get(), id);
    }

    // Gives an obstacle a motion that begins now. Predictions see all of it. `keyframes` may be null.
    Result<> set_obstacle_motion(gp_obstacle_id id, const gp_motion &motion, const std::vector<gp_keyframe> &keyframes = {}) {
        return call(gp_world_set_obstacle_motion, get(), id, &motion, keyframes.data(), keyframes.size());
    }

    // Moves an obstacle steadily from now on. It turns about its origin, in rad/s.
    Result<> set_obstacle_velocity(gp_obstacle_id id, gp_vec3 velocity, gp_vec3 angular_velocity) {
        return call(gp_world_set_obstacle_velocity, get(), id, velocity, angular_velocity);
    }

    // Moves an obstacle steadily to `target` in this many seconds, by the shorter turn, and stops it there. With 0
    // seconds it jumps, and strikes nothing on the way. To pose it each frame, call this and then
    // `gp_world_advance` with the same seconds: it then has its true velocity at any frame rate.
    Result<> move_obstacle_to(gp_obstacle_id id, gp_pose target, double seconds) {
        return call(gp_world_move_obstacle_to, get(), id, target, seconds);
    }

    // As `gp_world_move_obstacle_to`, but it goes on past `target` at the same velocities until the next call. So
    // a prediction does not see a sliding door stand still.
    Result<> move_obstacle_through(gp_obstacle_id id, gp_pose target, double seconds) {
        return call(gp_world_move_obstacle_through, get(), id, target, seconds);
    }

    // Gives a zone a motion that begins now. Predictions see all of it. `keyframes` may be null.
    Result<> set_zone_motion(gp_zone_id id, const gp_motion &motion, const std::vector<gp_keyframe> &keyframes = {}) {
        return call(gp_world_set_zone_motion, get(), id, &motion, keyframes.data(), keyframes.size());
    }

    // As `gp_world_move_obstacle_to`, for a zone.
    Result<> move_zone_to(gp_zone_id id, gp_pose target, double seconds) {
        return call(gp_world_move_zone_to, get(), id, target, seconds);
    }

    // As `gp_world_move_obstacle_through`, for a zone.
    Result<> move_zone_through(gp_zone_id id, gp_pose target, double seconds) {
        return call(gp_world_move_zone_through, get(), id, target, seconds);
    }

    // As `gp_world_move_obstacle_through`, for a pose from another clock than the one that calls
    // `gp_world_advance`, such as the host engine's fixed step. The move begins `delay` seconds after the last
    // frame ended, and earlier moves hold until then. Call it after each step, with the step's length as `seconds`
    // and the time from the end of the last frame to the end of the step as `delay`.
    Result<> queue_obstacle_move(gp_obstacle_id id, gp_pose target, double delay, double seconds) {
        return call(gp_world_queue_obstacle_move, get(), id, target, delay, seconds);
    }

    // Gives the last pose that a move gave an obstacle. After a restore, this is where a game puts an object that
    // it moves itself.
    Result<gp_target> obstacle_target(gp_obstacle_id id) const {
        return detail::get_sized<gp_target>(gp_world_get_obstacle_target, get(), id);
    }

    // As `gp_world_queue_obstacle_move`, for a zone.
    Result<> queue_zone_move(gp_zone_id id, gp_pose target, double delay, double seconds) {
        return call(gp_world_queue_zone_move, get(), id, target, delay, seconds);
    }

    // As `gp_world_get_obstacle_target`, for a zone.
    Result<gp_target> zone_target(gp_zone_id id) const {
        return detail::get_sized<gp_target>(gp_world_get_zone_target, get(), id);
    }

    // Gives an object a key of the game's own, such as a network id. Snapshots hold the keys, so after a restore
    // `gp_world_find_key` gives each of the game's objects its new id. A key names one object and an object has
    // one key, so this replaces any earlier use of either.
    Result<> set_key(gp_object_kind kind, uint64_t id, uint64_t key) {
        return call(gp_world_set_key, get(), kind, id, key);
    }

    // Gives the id of the object of this kind that has the key, or 0.
    Result<uint64_t> find_key(gp_object_kind kind, uint64_t key) const {
        return detail::get<uint64_t>(gp_world_find_key, get(), kind, key);
    }

    // Lists what a ball now touches, other balls aside.
    Result<std::vector<gp_contact>> contacts(gp_ball_id id) const {
        return detail::list<gp_contact, true>(gp_world_get_contacts, get(), id);
    }

    // Lists the triangles that a ball is being tested against, without surfaces, for a debug view.
    Result<std::vector<gp_triangle>> nearby_triangles(gp_ball_id id) const {
        return detail::list<gp_triangle, true>(gp_world_get_nearby_triangles, get(), id);
    }

    // Finds the first thing that a ray meets within `length`, which may be infinite. It sees the course, cups and
    // enabled obstacles, and no balls or zones. `direction` need not be a unit vector.
    Result<gp_hit> cast_ray(gp_vec3 origin, gp_vec3 direction, double length) const {
        return detail::get_sized<gp_hit>(gp_world_cast_ray, get(), origin, direction, length);
    }

    // As `gp_world_cast_ray`, for a sphere: it finds where a dropped ball would lie, and keeps a camera clear of
    // walls. A sphere that rests on the ground and goes along it does not meet that ground.
    Result<gp_hit> cast_sphere(gp_vec3 origin, gp_vec3 direction, double length, double radius) const {
        return detail::get_sized<gp_hit>(gp_world_cast_sphere, get(), origin, direction, length, radius);
    }

    // As `gp_world_cast_sphere`, through a filter. With a radius of 0 it is a ray. `filter` may be null.
    Result<gp_hit> cast(gp_vec3 origin, gp_vec3 direction, double length, double radius, detail::Optional<gp_cast_filter> filter = {}) const {
        return detail::get_sized<gp_hit>(gp_world_cast, get(), origin, direction, length, radius, filter.pointer);
    }

    // The force law in flight: how a ball would move if it had this position, velocity and spin at the world's
    // `time`. Gravity, the air, the wind and the zones that it would overlap act on it, and no contact does.
    Result<gp_flight_derivative> flight_derivative(gp_ball_id id, double time, gp_vec3 position, gp_vec3 velocity, gp_vec3 spin) const {
        return detail::get_sized<gp_flight_derivative>(gp_world_get_flight_derivative, get(), id, time, position, velocity, spin);
    }

    // Lists the bytes of a snapshot: all that can change in play, for undo, replays and rollback. The course and
    // the obstacles' meshes are named, and not copied.
    Result<std::vector<unsigned char>> snapshot() const {
        return detail::list<unsigned char, false>(gp_world_get_snapshot, get());
    }

    // Becomes the world that a snapshot saved, with its settings and its ids. This world must be on a course built
    // from the same input, and must have or have had each saved obstacle's mesh.
    Result<> restore(const std::vector<unsigned char> &bytes) {
        return call(gp_world_restore, get(), bytes.data(), bytes.size());
    }

    // Plays a stroke ahead, without changing the world. Striking the ball now gives the same bits, gusts, moving
    // obstacles and other balls included. `settings` may be null.
    Result<Prediction> predict(gp_ball_id id, const gp_stroke &stroke, detail::Optional<gp_prediction_settings> settings = {}) const {
        return detail::create<Prediction>(gp_world_predict, get(), id, &stroke, settings.pointer);
    }

    // Plays a stroke ahead, and measures it from a line of aim. The stroke's own direction is still the world's,
    // so add the aim to a monitor's.
    Result<gp_aimed_summary> predict_aimed(gp_ball_id id, const gp_stroke &stroke, double aim_deg) const {
        return detail::get_sized<gp_aimed_summary>(gp_world_predict_aimed, get(), id, &stroke, aim_deg);
    }

    // Gives the stroke that comes out when a player swings from a ball's lie, with the error that `seed` chooses.
    // It is how a computer player strikes. The power is at most 1.
    Result<gp_stroke> player_stroke(gp_ball_id id, const Player &player, gp_club club, double power, double direction_deg, uint64_t seed) const {
        return detail::get_sized<gp_stroke>(gp_world_get_player_stroke, get(), id, player.get(), club, power, direction_deg, seed);
    }
};

// The stroke that a search chose, and what the search says of it.
struct Aim {
    gp_stroke stroke;
    gp_aim aim;
};

// A dispersion, with each trial's end and its stroke.
struct Dispersion {
    gp_dispersion summary;
    std::vector<gp_finish> finishes;
    std::vector<gp_stroke> played;
};

// Batch() works on the caller's thread. One refused stroke fails predict() or fly() as a whole.
class Batch : public detail::Owner<gp_batch, gp_batch_destroy> {
public:
    using Owner::Owner;
    static Result<Batch> create(uint32_t threads = 0) { return detail::create<Batch>(gp_batch_create, threads); }
    uint32_t threads() const { return gp_batch_get_threads(get()); }

    Result<std::vector<Prediction>> predict(const World &world, gp_ball_id id, const std::vector<gp_stroke> &strokes,
                                            const gp_prediction_settings *settings = nullptr,
                                            const gp_vec3 *positions = nullptr) const {
        std::vector<gp_prediction *> raw(strokes.size());
        std::vector<Prediction> owned;
        owned.reserve(raw.size());
        auto outcome = call(gp_batch_predict, get(), world.get(), id, strokes.data(), positions, raw.size(),
                            settings, raw.data());
        for (gp_prediction *each : raw) owned.emplace_back(each);
        return {outcome, std::move(owned)};
    }
    Result<std::vector<gp_flight>> fly(const std::vector<gp_stroke> &strokes, const std::vector<gp_air> &airs = {},
                                       const gp_ball_properties *ball = nullptr,
                                       const gp_frame *frame = nullptr) const {
        std::vector<gp_flight> flights(strokes.size());
        auto outcome = call(gp_batch_fly, get(), strokes.data(), strokes.size(), airs.data(), airs.size(), ball,
                            frame, flights.data(), sizeof(gp_flight));
        return {outcome, std::move(flights)};
    }
    Result<std::vector<gp_shot>> play_level(const std::vector<gp_stroke> &strokes, const std::vector<gp_air> &airs = {},
                                            const gp_ball_properties *ball = nullptr,
                                            const gp_surface_properties *ground = nullptr,
                                            const gp_frame *frame = nullptr) const {
        std::vector<gp_shot> shots(strokes.size());
        auto outcome = call(gp_batch_play_level, get(), strokes.data(), strokes.size(), airs.data(), airs.size(), ball,
                            ground, frame, shots.data(), sizeof(gp_shot));
        return {outcome, std::move(shots)};
    }
    Result<Aim> aim_putt(const World &world, gp_ball_id id, gp_cup_id cup, const gp_aim_settings *settings = nullptr,
                         const gp_scatter *scatter = nullptr) const {
        Aim found{};
        auto outcome = call(gp_batch_aim_putt, get(), world.get(), id, cup, settings, scatter, &found.stroke,
                            sizeof found.stroke, &found.aim, sizeof found.aim);
        return {outcome, found};
    }
    Result<Aim> aim_shot(const World &world, gp_ball_id id, gp_vec3 target, const std::vector<gp_club> &clubs = {},
                         const gp_aim_settings *settings = nullptr, const gp_scatter *scatter = nullptr) const {
        Aim found{};
        auto outcome = call(gp_batch_aim_shot, get(), world.get(), id, target, clubs.data(), clubs.size(), settings,
                            scatter, &found.stroke, sizeof found.stroke, &found.aim, sizeof found.aim);
        return {outcome, found};
    }
    Result<Dispersion> disperse(const World &world, gp_ball_id id, const gp_stroke &stroke, size_t count,
                                const gp_scatter *scatter = nullptr, size_t first = 0) const {
        Dispersion found{{}, std::vector<gp_finish>(count), std::vector<gp_stroke>(count)};
        auto outcome = call(gp_batch_disperse, get(), world.get(), id, &stroke, scatter, first, count,
                            &found.summary, sizeof found.summary, found.finishes.data(), sizeof(gp_finish),
                            found.played.data(), sizeof(gp_stroke));
        return {outcome, std::move(found)};
    }

    // Plays each stroke ahead on the course, and lists the results as plain structs, with no handle or path for
    // any. `positions` is empty, or has the place from which each is played. `settings` may be null. Asked only
    // for the count, it plays nothing. A stroke whose numbers are refused does not stop the others: its shot gets
    // the status, and the call fails as the first such stroke did.
    Result<std::vector<gp_played_shot>> play(const World &world, gp_ball_id id, const std::vector<gp_stroke> &strokes, const std::vector<gp_vec3> &positions, detail::Optional<gp_prediction_settings> settings = {}) const {
        return detail::list<gp_played_shot, true>(gp_batch_play, get(), world.get(), id, strokes.data(), strokes.size(), positions.data(), positions.size(), settings.pointer);
    }

    // Plays a player's swing `trials` times, with the errors that `seed` chooses.
    Result<gp_dispersion> disperse_for(const World &world, gp_ball_id id, const Player &player, gp_club club, double power, double direction_deg, uint64_t seed, uint32_t trials) const {
        return detail::get_sized<gp_dispersion>(gp_batch_disperse_for, get(), world.get(), id, player.get(), club, power, direction_deg, seed, trials);
    }

    // Maps the expected strokes to a cup for a ball such as this one, which takes seconds. With a `club_count` of
    // 0 it uses the whole bag. `player`, `settings` and `scatter` may be null. The scatter gives the seed, and the
    // errors if there is no player.
    Result<StrokeMap> map_strokes(const World &world, gp_ball_id id, gp_cup_id cup, const std::vector<gp_club> &clubs, const gp_player *player = {}, detail::Optional<gp_map_settings> settings = {}, detail::Optional<gp_scatter> scatter = {}) const {
        return detail::create<StrokeMap>(gp_batch_map_strokes, get(), world.get(), id, cup, clubs.data(), clubs.size(), player, settings.pointer, scatter.pointer);
    }

    // Starts the map that `gp_batch_map_strokes` would make. `player`, `settings` and `scatter` may be null.
    Result<MapSolver> start_map(const World &world, gp_ball_id id, gp_cup_id cup, const std::vector<gp_club> &clubs, const gp_player *player = {}, detail::Optional<gp_map_settings> settings = {}, detail::Optional<gp_scatter> scatter = {}) const {
        return detail::create<MapSolver>(gp_batch_start_map, get(), world.get(), id, cup, clubs.data(), clubs.size(), player, settings.pointer, scatter.pointer);
    }

    // Finds the values with which a world would match some shots best. `measured` has what was measured of each of
    // `strokes`. `airs` is empty for the default air, or has one for all, or one for each. `settings` may be null.
    Result<Fit> fit(const World &world, const std::vector<gp_stroke> &strokes, const std::vector<gp_measured_shot> &measured, const std::vector<gp_air> &airs, detail::Optional<gp_fit_settings> settings = {}) const {
        return detail::create<Fit>(gp_batch_fit, get(), world.get(), strokes.data(), strokes.size(), measured.data(), measured.size(), airs.data(), airs.size(), settings.pointer);
    }
};

// With no clubs, it looks for a putt given as a bare velocity.
class AimSearch : public detail::Owner<gp_aim_search, gp_aim_search_destroy> {
public:
    using Owner::Owner;
    static Result<AimSearch> create(const World &world, gp_ball_id id, const gp_goal &goal,
                                    const std::vector<gp_club> &clubs = {}, const gp_aim_settings *settings = nullptr,
                                    const gp_scatter *scatter = nullptr) {
        return detail::create<AimSearch>(gp_aim_search_create, world.get(), id, &goal, clubs.data(), clubs.size(),
                                         settings, scatter);
    }
    // With no clubs, the player has the whole bag.
    static Result<AimSearch> create(const World &world, gp_ball_id id, const gp_goal &goal, const Player &player,
                                    const std::vector<gp_club> &clubs = {}, const gp_aim_settings *settings = nullptr,
                                    const gp_scatter *scatter = nullptr) {
        return detail::create<AimSearch>(gp_aim_search_create_for_player, world.get(), id, &goal, player.get(),
                                         clubs.data(), clubs.size(), settings, scatter);
    }
    static Result<AimSearch> create(const World &world, gp_ball_id id, const StrokeMap &map,
                                    const gp_aim_settings *settings = nullptr) {
        return detail::create<AimSearch>(gp_aim_search_create_with_map, world.get(), id, map.get(), settings);
    }
    // Its value is whether the search has finished.
    Result<gp_bool> run(uint32_t trials = GP_UNLIMITED, const Batch &batch = {}) {
        return detail::get<gp_bool>(gp_aim_search_run, get(), batch.get(), trials);
    }
    Result<Aim> best() const {
        Aim found{};
        auto outcome = call(gp_aim_search_get_best, get(), &found.stroke, sizeof found.stroke, &found.aim,
                            sizeof found.aim);
        return {outcome, found};
    }

};

} // namespace golfphys

#endif // GOLFPHYS_HPP
