#include "labs/workshop/MotionMeasures.h"

#include "model/SortedLookup.h"

namespace impetus::workshop {

void MotionMeasures::setScene(const SceneDefinition& scene)
{
    std::vector<BodyRecord> records;
    photogates_.clear();
    for (const auto& [index, body] : std::views::enumerate(scene.bodies)) {
        if (const auto* track = std::get_if<Track>(&body.shape);
            track && !body.collides && track->points.size() == 2 && track->getArcAngle(0) == 0)
            photogates_.push_back({track->points[0], track->points[1] - track->points[0]});
        if (body.isFixed || records.size() == maxDetailedBodyCount)
            continue;
        const BodyRecord* previous = findSortedById(records_, body.id);
        BodyRecord& record =
            records.emplace_back(previous ? *previous : BodyRecord{.id = body.id, .startPosition = body.position});
        record.index = static_cast<int>(index);
        record.oscillation = OscillationTimer(std::sqrt(body.getInertia() / body.mass));
    }
    records_ = std::move(records);
}

void MotionMeasures::advanceTo(const rigid::World& world, double time)
{
    for (BodyRecord& record : records_) {
        const MotionInterval interval(world, record.index, {time_, time});
        record.maxHeight = std::max({record.maxHeight, interval.start.position.y, interval.end.position.y});
        if (interval.start.velocity.linear.y > 0 && interval.end.velocity.linear.y < 0) {
            const double peakTime = interval.findZero([](const rigid::Motion& at) { return at.velocity.linear.y; });
            record.maxHeight = std::max(record.maxHeight, interval.getMotionAt(peakTime).position.y);
        }
        if (time == time_)
            continue;
        record.oscillation.advance(interval);
        recordStop(record, interval);
        recordSlip(record, interval);
        for (const Photogate& gate : photogates_)
            recordPassages(record, interval, gate);
    }
    time_ = time;
}

void MotionMeasures::recordStop(BodyRecord& record, const MotionInterval& interval)
{
    const double speed = std::max(length(interval.start.velocity.linear), length(interval.end.velocity.linear));
    record.maxSpeed = std::max(record.maxSpeed, speed);
    if (record.maxSpeed < minMeasuredSpeed || speed > 1e-9 * record.maxSpeed) {
        record.stopTime.reset();
    } else if (!record.stopTime) {
        record.stopTime = interval.times.low;
        record.stopDistance = length(interval.start.position - record.startPosition);
    }
}

void MotionMeasures::recordSlip(BodyRecord& record, const MotionInterval& interval)
{
    const double startAngle = interval.world->getScene().bodies[record.index].initialState.angle;
    for (const TransitionEvent& event : interval.world->getTransitionLog().getRecentEvents()) {
        if (!record.slipAngle && event.kind == TransitionEvent::Kind::Slip && event.time <= interval.times.high &&
            (event.body == record.id || event.otherBody == record.id))
            record.slipAngle =
                startAngle + interval.getMotionAt(std::max(event.time, interval.times.low)).angle / radiansPerDegree;
    }
}

void MotionMeasures::recordPassages(BodyRecord& record, const MotionInterval& interval, const Photogate& gate)
{
    constexpr std::size_t maxPassageCount = 2;
    const auto computeOffset = [&](const rigid::Motion& at) { return cross(gate.span, at.position - gate.start); };
    const auto computeRate = [&](const rigid::Motion& at) { return cross(gate.span, at.velocity.linear); };
    const auto recordPassage = [&](const MotionInterval& part) {
        if (!part.hasSignChange(computeOffset))
            return;
        const double time = part.findZero(computeOffset);
        const rigid::Motion motion = part.getMotionAt(time);
        if (!Range{0, squaredLength(gate.span)}.contains(dot(gate.span, motion.position - gate.start)))
            return;
        record.passages.insert(std::ranges::upper_bound(record.passages, time, {}, &Passage::time),
                               {time, length(motion.velocity.linear)});
        record.passages.resize(std::min(record.passages.size(), maxPassageCount));
    };
    if (!interval.hasSignChange(computeRate)) {
        recordPassage(interval);
        return;
    }
    // One step of a free flight can cross the line of the gate twice.
    const double turnTime = interval.findZero(computeRate);
    recordPassage(interval.createPart({interval.times.low, turnTime}));
    recordPassage(interval.createPart({turnTime, interval.times.high}));
}

void MotionMeasures::addResults(const rigid::World& world, double time, AnalysisResults& results) const
{
    MotionMeasures current = *this;
    current.advanceTo(world, time);
    for (const BodyRecord& record : current.records_) {
        const auto addMeasure = [&](const char* id, std::optional<double> value) {
            if (value)
                results.measures[formatBodyMeasureId(id, record.id)] = *value;
        };
        addMeasure("period", record.oscillation.getPeriod());
        addMeasure("amplitude", record.oscillation.getAmplitude());
        addMeasure("max_height", record.maxHeight);
        addMeasure("stopping_time", record.stopTime);
        addMeasure("stopping_distance", record.stopTime.transform([&](double) { return record.stopDistance; }));
        addMeasure("slip_angle", record.slipAngle);
        if (!record.passages.empty()) {
            addMeasure("gate_time", record.passages[0].time);
            addMeasure("gate_speed", record.passages[0].speed);
        }
        if (record.passages.size() > 1)
            addMeasure("gate_interval", record.passages[1].time - record.passages[0].time);
    }
}

std::vector<ObservableSpec> MotionMeasures::createSpecs()
{
    using enum Quantity;
    const auto createSpec = [](std::string id, Text label, Quantity quantity) {
        return ObservableSpec{.id = std::move(id), .label = std::move(label), .quantity = quantity, .isPerBody = true};
    };
    return {createSpec("period", Text::tr("Period"), Time),
            createSpec("amplitude", Text::tr("Amplitude"), Length),
            createSpec("max_height", Text::tr("Greatest height"), Length),
            createSpec("stopping_distance", Text::tr("Stopping distance"), Length),
            createSpec("stopping_time", Text::tr("Stopping time"), Time),
            createSpec("slip_angle", Text::tr("Angle of slip"), Angle),
            createSpec("gate_time", Text::tr("Time at the photogate"), Time),
            createSpec("gate_speed", Text::tr("Speed at the photogate"), Speed),
            createSpec("gate_interval", Text::tr("Time between photogates"), Time)};
}

} // namespace impetus::workshop
