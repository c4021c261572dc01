// golfphys plays the ball, and Jolt keeps the crate and the see-saw. A prop with no joint mirrors
// each of Jolt's bodies. `Game::step` is the whole coupling. The program fails if a result is not
// what mechanics gives.

// Jolt requires this header before its others.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <cmath>
#include <cstdio>
#include <golfphys.hpp>
#include <optional>
#include <vector>

namespace {

constexpr float STEP_SECONDS = 1.0F / 60;
constexpr double GRAVITY = 9.80665;
constexpr double BALL_MASS = 0.04593;
constexpr double BALL_RADIUS = 0.021335;

// Jolt's axes and unit are golfphys's own.
gp_vec3 to_golf(JPH::Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }

JPH::Vec3 to_jolt(gp_vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

gp_pose pose_of(const JPH::Body &body) {
    const JPH::Quat turn = body.GetRotation();
    return {to_golf(body.GetPosition()), {turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()}};
}

golfphys::World level_felt() {
    auto def = golfphys::defaults<gp_course_def>();
    def.has_ground = true;
    def.ground_surface = GP_SURFACE_FELT;
    return golfphys::World::create(golfphys::Course::create(def).value()).value();
}

// Both engines, each with the same level floor.
class Game {
public:
    golfphys::World golf = level_felt();
    JPH::PhysicsSystem jolt;

    Game() {
        trees.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
        pairs.EnableCollision(0, 0);
        filter.emplace(trees, 1, pairs, 1);
        jolt.Init(MOST_BODIES, 0, MOST_BODIES, MOST_BODIES, trees, *filter, pairs);
        jolt.SetGravity(to_jolt({0, -GRAVITY, 0}));
        // The defaults, of 2 cm each, are a golf ball's radius.
        JPH::PhysicsSettings settings;
        settings.mPenetrationSlop = 0.001F;
        settings.mSpeculativeContactDistance = 0.005F;
        jolt.SetPhysicsSettings(settings);
        add_box({50, 1, 50}, {0, -1, 0}, JPH::EMotionType::Static, 1);
    }

    JPH::Body &add_mirrored_box(JPH::Vec3 half_extents, JPH::Vec3 position, float mass) {
        JPH::Body &body = add_box(half_extents, position, JPH::EMotionType::Dynamic, mass);
        auto def = golfphys::defaults<gp_obstacle_def>();
        def.half_extents = to_golf(half_extents);
        def.pose = pose_of(body);
        // Both engines take a box to be uniform. Any other body gives its `inertia_kgm2` too.
        def.prop.mass = mass;
        mirrors.push_back({&body, golf.add_obstacle(def).value()});
        return body;
    }

    // In Jolt's fixed step. Tells whether a ball gave any body an impulse.
    bool step() {
        for (const auto &[body, prop] : mirrors) {
            const gp_vec3 velocity = to_golf(body->GetLinearVelocity());
            golf.sync_prop(prop, pose_of(*body), velocity, to_golf(body->GetAngularVelocity())).value();
        }
        golf.advance(STEP_SECONDS).value();
        bool has_pushed = false;
        for (const auto &[body, prop] : mirrors) {
            const gp_prop_impulse impulse = golf.take_prop_impulse(prop).value();
            const JPH::Vec3 linear = to_jolt(impulse.linear);
            const JPH::Vec3 angular = to_jolt(impulse.angular);
            // Even an impulse of zero would keep the body awake.
            if (linear != JPH::Vec3::sZero() || angular != JPH::Vec3::sZero()) {
                jolt.GetBodyInterface().AddImpulse(body->GetID(), linear);
                jolt.GetBodyInterface().AddAngularImpulse(body->GetID(), angular);
                has_pushed = true;
            }
        }
        jolt.Update(STEP_SECONDS, 1, &scratch, &jobs);
        return has_pushed;
    }

private:
    static constexpr JPH::uint MOST_BODIES = 64;

    struct Mirror {
        JPH::Body *body;
        gp_obstacle_id prop;
    };

    std::vector<Mirror> mirrors;
    JPH::BroadPhaseLayerInterfaceTable trees{1, 1};
    JPH::ObjectLayerPairFilterTable pairs{1};
    std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> filter;
    JPH::TempAllocatorMalloc scratch;
    JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};

    JPH::Body &add_box(JPH::Vec3 half_extents, JPH::Vec3 position, JPH::EMotionType motion, float mass) {
        const JPH::RefConst<JPH::Shape> box = new JPH::BoxShape(half_extents, 0.001F);
        JPH::BodyCreationSettings settings(box, position, JPH::Quat::sIdentity(), motion, 0);
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        settings.mMassPropertiesOverride.mMass = mass;
        JPH::Body &body = *jolt.GetBodyInterface().CreateBody(settings);
        jolt.GetBodyInterface().AddBody(body.GetID(), JPH::EActivation::Activate);
        return body;
    }
};

bool report(const char *what, double found, double expected) {
    std::printf("%s: %.4f, and %.4f by the closed form\n", what, found, expected);
    return std::abs(found / expected - 1) < 0.05;
}

// The crate's centre is as high as the ball's, so the impact is central. The floor's friction, on the
// ball before the impact and on the crate after it, takes about 3% off the closed form.
bool a_ball_strikes_a_light_crate() {
    constexpr double mass = 0.01;
    constexpr double speed = 1.7;
    Game game;
    const JPH::Vec3 half = to_jolt({BALL_RADIUS, BALL_RADIUS, BALL_RADIUS});
    const JPH::Body &crate = game.add_mirrored_box(half, to_jolt({0.05, BALL_RADIUS, 0}), mass);
    const gp_ball_id ball = game.golf.add_ball({0, BALL_RADIUS, 0}).value();
    game.golf.set_ball_velocity(ball, {speed, 0, 0}).value();
    const bool has_struck = game.step();
    const double restitution = game.golf.surface(GP_SURFACE_WALL).value().restitution;
    const double expected = (1 + restitution) * BALL_MASS / (BALL_MASS + mass) * speed;
    return report("the crate's speed in m/s", crate.GetLinearVelocity().GetX(), expected) && has_struck;
}

// The plank is 60 cm long, and hinged 5 cm above the floor.
bool a_resting_ball_tips_a_see_saw() {
    constexpr double mass = 0.5;
    constexpr double lever = 0.15;
    constexpr int steps = 12;
    Game game;
    JPH::Body &plank = game.add_mirrored_box({0.3F, 0.005F, 0.1F}, {0, 0.05F, 0}, mass);
    JPH::HingeConstraintSettings hinge;
    hinge.mPoint1 = hinge.mPoint2 = plank.GetPosition();
    hinge.mHingeAxis1 = hinge.mHingeAxis2 = JPH::Vec3::sAxisZ();
    game.jolt.AddConstraint(hinge.Create(JPH::Body::sFixedToWorld, plank));
    game.golf.add_ball({lever, 0.055 + BALL_RADIUS, 0}).value();
    for (int step = 0; step < steps; ++step) game.step();
    // The ball's weight turns the plank and the ball together.
    const double moment = mass * 0.6 * 0.6 / 12 + BALL_MASS * lever * lever;
    const double expected = -BALL_MASS * GRAVITY * lever / moment * steps * STEP_SECONDS;
    const bool turns = report("the see-saw's rate in rad/s", plank.GetAngularVelocity().GetZ(), expected);
    for (int step = 0; step < 2 * steps; ++step) game.step();
    const double end_height = (plank.GetWorldTransform() * JPH::Vec3(0.3F, -0.005F, 0)).GetY();
    std::printf("the height of its end in m: %.4f\n", end_height);
    return turns && end_height < 0.003;
}

}  // namespace

int main() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();
    const bool crate = a_ball_strikes_a_light_crate();
    const bool see_saw = a_resting_ball_tips_a_see_saw();
    JPH::UnregisterTypes();
    return crate && see_saw ? 0 : 1;
}
